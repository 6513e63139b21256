// The worker for C and C++. serve.js comes first, since Clang takes `fetch` as it loads.

import { file, serve } from "../serve.js";
import { asJson } from "../recording.js";
import { run } from "./run.js";

serve(async (job, onStart) => {
  const precompiled = job.language === "cpp" ? new Uint8Array(await file("library.pch").arrayBuffer()) : undefined;
  return { recording: asJson(await run(job, precompiled, onStart)) };
});
