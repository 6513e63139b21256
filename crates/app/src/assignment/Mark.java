// Runs each student's Java program on the tests beside this file. See README.txt.
//
//     java Mark.java FOLDER

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

public class Mark {
    static final String WARNING = "@WARNING@";
    static final int SECONDS = 5;
    static final int MOST_OUTPUT = 200_000;
    static final Pattern PUBLIC = Pattern.compile("(?m)^public\\s+(?:\\w+\\s+)*?(?:class|interface|enum|record)\\s+(\\w+)");
    // Canvas and Moodle put the student before the name of the file.
    static final Pattern STUDENT = Pattern.compile("^(.+?_\\d+)_(?:\\d+_|assignsubmission_)");

    public static void main(String[] args) throws Exception {
        System.out.println(WARNING);
        if (args.length != 1) {
            System.out.println("java Mark.java FOLDER");
            System.exit(2);
        }
        System.in.read();
        Path folder = Path.of(args[0]), outputs = Files.createDirectories(Path.of("outputs"));
        Map<String, List<Path>> students = new TreeMap<>();
        for (Path source : files(folder, ".java")) {
            String first = folder.relativize(source).getName(0).toString();
            Matcher student = STUDENT.matcher(first);
            String name = student.find() ? student.group(1) : first.replaceFirst("\\.java$", "");
            students.computeIfAbsent(name, key -> new ArrayList<>()).add(source);
        }
        for (Map.Entry<String, List<Path>> student : students.entrySet()) {
            Path work = Files.createTempDirectory("magic-squares");
            Path result = outputs.resolve(student.getKey() + ".txt");
            Files.writeString(result, "magic-squares outputs 1\n" + mark(student.getValue(), work), UTF_8);
            try (Stream<Path> all = Files.walk(work)) {
                all.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
            }
            System.out.println(result);
        }
    }

    static String mark(List<Path> sources, Path work) throws Exception {
        List<String> words = new ArrayList<>(List.of("-encoding", "UTF-8", "-nowarn", "-d", work.toString()));
        for (Path source : sources) {
            // A file that has been renamed on its way must have its class's name again.
            String text = read(source).replace("\ufeff", "");
            Matcher named = PUBLIC.matcher(text);
            Path copy = Files.createTempDirectory(work, "source").resolve((named.find() ? named.group(1) : "Program") + ".java");
            words.add(Files.writeString(copy, text, UTF_8).toString());
        }
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        if (ToolProvider.getSystemJavaCompiler().run(null, said, said, words.toArray(new String[0])) != 0) {
            return "@compile-error\n" + lines("!", said.toString().replaceAll("\\S*[/\\\\](\\w+\\.java)", "$1"));
        }
        List<String> mains = mainClasses(work);
        // With no run in it, the table says that the program was not run.
        if (mains.size() != 1) return "";
        StringBuilder runs = new StringBuilder();
        for (Path input : files(Path.of("tests"), ".in")) runs.append(run(mains.get(0), input, work));
        return runs.toString();
    }

    static List<String> mainClasses(Path work) throws Exception {
        List<String> mains = new ArrayList<>();
        try (java.net.URLClassLoader loader = new java.net.URLClassLoader(new java.net.URL[] {work.toUri().toURL()}, null)) {
            for (Path file : files(work, ".class")) {
                String name = work.relativize(file).toString().replaceFirst("\\.class$", "").replaceAll("[/\\\\]", ".");
                // This loads the class and runs none of it.
                if (Stream.of(loader.loadClass(name).getDeclaredMethods()).anyMatch(method -> method.getName().equals("main"))) mains.add(name);
            }
        }
        return mains;
    }

    static String run(String main, Path input, Path work) throws Exception {
        Path output = work.resolve("output"), errors = work.resolve("errors");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-Xmx256m", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", work.toString(), main)
            .directory(work.toFile()).redirectInput(input.toFile()).redirectOutput(output.toFile()).redirectError(errors.toFile()).start();
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(SECONDS);
        String ending = null;
        while (ending == null) {
            boolean hasEnded = process.waitFor(20, TimeUnit.MILLISECONDS);
            if (Files.size(output) + Files.size(errors) > MOST_OUTPUT) ending = "output";
            else if (hasEnded) ending = process.exitValue() != 0 && read(errors).contains("Exception in thread") ? "exception" : "finished";
            else if (System.nanoTime() > deadline) ending = "time";
        }
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().waitFor();
        String heading = "@" + ending + " " + read(input).trim().replaceAll("\\s+", " ") + "\n";
        if (ending.equals("output")) return heading;
        return heading + lines(">", read(output)) + (ending.equals("exception") ? lines("!", read(errors)) : "");
    }

    static String lines(String sign, String text) {
        return text.lines().map(line -> sign + line + "\n").collect(Collectors.joining());
    }

    static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }

    static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(path -> path.toString().endsWith(ending) && !path.getFileName().toString().startsWith("._")).sorted().collect(Collectors.toList());
        }
    }
}
