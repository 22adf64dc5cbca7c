// The routes of live drafts. They know who holds which key; every rule of the game is the engine's.
#pragma once

#include <string>

#include "hexwright/api/dispatcher.hpp"
#include "server/http.hpp"
#include "server/store.hpp"

namespace hexwright::server {

/// Each route throws a Refusal, or the engine's InputError, where it changes nothing.
class Drafts {
 public:
  explicit Drafts(Store& store) : store_(store) {}

  Response create(const Request& request);

  /// `action` is what follows the id in the path, such as "picks", or else empty.
  Response answer(const Request& request, const std::string& id, const std::string& action);

 private:
  Response claim(const Request& request, LiveDraft& draft);
  Response release(const Request& request, LiveDraft& draft);
  Response pick(const Request& request, LiveDraft& draft);
  Response undo(const Request& request, LiveDraft& draft);
  Response edit(const Request& request, LiveDraft& draft);
  Response remove(const Request& request, LiveDraft& draft);

  Json ask_engine(const std::string& text, Json change = Json::object());
  Response keep(LiveDraft& draft, const Json& changed);

  Store& store_;
  api::Dispatcher engine_;
};

}  // namespace hexwright::server
