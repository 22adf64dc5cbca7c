#include "hexwright/api/engine.hpp"

#include <new>

#include "hexwright/api/dispatcher.hpp"

namespace hexwright::api {
namespace {

Json error_answer(const text::InputError& error) {
  Json details{{"kind", "input"},
               {"message", error.what()},
               {"cause", error.cause()},
               {"accepted", error.accepted()}};
  const text::Place& place = error.place();
  if (!place.field.empty()) details["field"] = place.field;
  if (!place.source.empty()) details["source"] = place.source;
  if (place.line > 0) details["line"] = place.line;
  if (place.column > 0) details["column"] = place.column;
  return {{"error", details}};
}

Json failure_answer(std::string_view kind, std::string_view message) {
  return {{"error", {{"kind", kind}, {"message", message}}}};
}

}  // namespace

Engine::Engine() : dispatcher_(std::make_unique<Dispatcher>()) {}
Engine::~Engine() = default;
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;

std::string Engine::answer(std::string_view request, const search::Observer& observer) {
  try {
    return to_line(dispatcher_->answer(parse_request(request), observer));
  } catch (const text::InputError& error) {
    return to_line(error_answer(error));
  } catch (const std::bad_alloc&) {
    return to_line(failure_answer("memory", "there is not enough memory for this request"));
  } catch (const std::exception& error) {
    return to_line(failure_answer("internal", error.what()));
  }
}

}  // namespace hexwright::api
