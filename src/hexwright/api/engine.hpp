// The library's public face. docs/api.md lists the requests and their answers.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "hexwright/search/progress.hpp"

namespace hexwright::api {

class Dispatcher;

/// Answers requests for all three games. A request carries all that it needs, so an engine keeps
/// only work that would be slow to repeat. Use one engine for each thread.
class Engine {
 public:
  Engine();
  ~Engine();
  Engine(Engine&&) noexcept;
  Engine& operator=(Engine&&) noexcept;

  /// One JSON object in, one out, on one line. A fault is an answer too: `{"error": {...}}`.
  std::string answer(std::string_view request, const search::Observer& observer = {});

 private:
  std::unique_ptr<Dispatcher> dispatcher_;
};

}  // namespace hexwright::api
