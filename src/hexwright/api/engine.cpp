#include "hexwright/api/engine.hpp"

#include <new>

#include "hexwright/api/common_members.hpp"
#include "hexwright/api/dispatcher.hpp"

namespace hexwright::api {
namespace {

std::string refusal(const Fault& fault) {
  return to_line({{"error", json_of(fault, fault_members)}});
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
    return refusal({Fault::Kind::input, error.what(), &error});
  } catch (const std::bad_alloc&) {
    return refusal({Fault::Kind::memory, "there is not enough memory for this request"});
  } catch (const std::exception& error) {
    return refusal({Fault::Kind::internal, error.what()});
  }
}

}  // namespace hexwright::api
