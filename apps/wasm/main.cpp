// The engine's entry points in WebAssembly. web/src/engine/wasm.ts is the other side.

#include <cmath>
#include <cstdlib>
#include <string>

#include "hexwright/api/engine.hpp"

extern "C" {

/// Supplied by the host. `best` is NaN where the work is no search. Returns 0 to stop the work.
[[clang::import_module("host"), clang::import_name("progress")]] int host_progress(double done,
                                                                                   double total,
                                                                                   double best);

/// Room for a request, which may be far too large for the stack.
[[clang::export_name("allocate")]] char* hexwright_allocate(std::size_t size) {
  return static_cast<char*>(std::malloc(size + 1));
}

/// Frees the request. The answer ends in a zero byte, and lives until the next call.
[[clang::export_name("answer")]] const char* hexwright_answer(char* request, std::size_t size) {
  static hexwright::api::Engine engine;
  static std::string answer;
  answer = engine.answer({request, size}, [](const hexwright::search::Progress& progress) {
    const double best = progress.best ? static_cast<double>(*progress.best) : NAN;
    return host_progress(static_cast<double>(progress.done), static_cast<double>(progress.total),
                         best) != 0;
  });
  std::free(request);
  return answer.c_str();
}
}
