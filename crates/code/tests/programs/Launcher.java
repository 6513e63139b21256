import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/**
 * Runs many programs in one JVM. For each class named on a line of its input, it runs main on the files stdin, stdout
 * and stderr of a folder, and prints the exit status.
 */
public class Launcher {
    public static void main(String[] arguments) throws Exception {
        Path folder = Paths.get(arguments[0]);
        BufferedReader names = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream statuses = System.out;
        for (String name = names.readLine(); name != null; name = names.readLine()) {
            System.setIn(new ByteArrayInputStream(Files.readAllBytes(folder.resolve("stdin"))));
            int status;
            // A loader of its own gives each run new static fields.
            try (PrintStream out = new PrintStream(folder.resolve("stdout").toFile(), "UTF-8");
                    PrintStream err = new PrintStream(folder.resolve("stderr").toFile(), "UTF-8");
                    URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
                System.setOut(out);
                System.setErr(err);
                status = run(loader.loadClass(name));
            }
            statuses.println(status);
        }
    }

    private static int run(Class<?> program) throws ReflectiveOperationException {
        try {
            program.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            return 0;
        } catch (InvocationTargetException stopped) {
            // tools.rs puts this in the place of System.exit(1).
            if (!(stopped.getCause() instanceof UnknownError)) stopped.getCause().printStackTrace();
            return 1;
        }
    }
}
