#include "server/drafts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "server/keys.hpp"
#include "server/limits.hpp"

namespace hexwright::server {
namespace {

constexpr auto revision_field =
    api::integer("revision", {0, std::numeric_limits<int>::max()}, "The one that was last seen");

/// An object with all of the `needed` fields, which are strings but for the revision, and with no
/// field that is neither needed nor `optional`.
Json body_of(const Request& request, const std::vector<std::string>& needed,
             const std::vector<std::string>& optional = {}) {
  const std::string accepted = "send one JSON object with " + text::list_of(needed);
  Json body;
  try {
    body = api::parse_request(request.body);
  } catch (const text::InputError& error) {
    throw Refusal(Status::malformed, text::InputError(error.cause(), error.place(), accepted));
  }
  for (const std::string& field : needed) {
    if (!body.contains(field) || body[field].is_null()) {
      throw Refusal(Status::malformed, fmt::format("`{}` is missing", field), accepted);
    }
    if (field != revision_field.name && !body[field].is_string()) {
      throw Refusal(Status::malformed, fmt::format("`{}` is not a string", field), accepted);
    }
  }
  const std::vector<std::string> known = needed + optional;
  for (const auto& item : body.items()) {
    if (std::ranges::count(known, item.key()) > 0) continue;
    throw Refusal(Status::malformed, "there is no field " + text::in_quotes(item.key()) + " here",
                  "use " + text::list_of(known));
  }
  return body;
}

Refusal out_of_date() {
  return {Status::conflict, "the draft has changed in the meantime", "look again, and then choose"};
}

void check_revision(const Json& body, const LiveDraft& draft) {
  if (api::Request(body)[revision_field] != draft.revision) throw out_of_date();
}

/// The claim of the player whose key the request bears, or null if it bears the host's.
const Claim* claim_behind(const Request& request, const LiveDraft& draft) {
  const std::string hash = hash_of_key_in(request);
  if (hash == draft.host_key_hash) return nullptr;
  const auto claim = std::ranges::find(draft.claims, hash, &Claim::key_hash);
  if (claim != draft.claims.end()) return &*claim;
  throw Refusal(Status::no_key, "this is no key of this draft, or its name was released",
                "claim a name again");
}

void check_is_host(const Request& request, const LiveDraft& draft) {
  if (claim_behind(request, draft) == nullptr) return;
  throw Refusal(Status::forbidden, "only the host can do this");
}

std::vector<std::string> names_in(const Json& answer) {
  return transformed(answer["players"],
                     [](const Json& player) { return player["name"].get<std::string>(); });
}

Json state_of(const LiveDraft& draft) {
  return {{"revision", draft.revision},
          {"draft", draft.text},
          {"claimed", transformed(draft.claims, &Claim::name)}};
}

/// The answer is the new state and `more`, and the listeners get that state.
Response announce(const LiveDraft& draft, const Json& more = Json::object()) {
  Json answer = state_of(draft);
  News news{draft.id, api::to_line(answer)};
  answer.update(more);
  Response response = json_response(answer);
  response.news = std::move(news);
  return response;
}

Response events_of(const LiveDraft& draft) {
  Response response = json_response(state_of(draft));
  response.topic = draft.id;
  return response;
}

Response holder_of_key(const Request& request, const LiveDraft& draft) {
  const Claim* claim = claim_behind(request, draft);
  return json_response(
      {{"host", claim == nullptr}, {"name", claim == nullptr ? Json() : Json(claim->name)}});
}

}  // namespace

Json Drafts::ask_engine(const std::string& text, Json change) {
  change["op"] = "ti4.draft";
  change["draft"] = text;
  return engine_.answer(change);
}

Response Drafts::keep(LiveDraft& draft, const Json& changed) {
  const int old_revision = std::exchange(draft.revision, changed["revision"]);
  draft.text = changed["draft"];
  const std::vector<std::string> names = names_in(changed);
  for (Claim& claim : draft.claims) claim.name = names.at(claim.player);
  if (!store_.update(draft, old_revision)) throw out_of_date();
  return announce(draft);
}

Response Drafts::create(const Request& request) {
  const Json read = ask_engine(body_of(request, {"draft"})["draft"]);
  if (store_.count_drafts() >= limits::drafts) {
    throw Refusal(Status::no_room, "this server holds as many drafts as it may",
                  "ask its keeper to delete old ones");
  }
  const std::string key = new_secret();
  const LiveDraft draft{new_secret(), read["draft"], read["revision"], hash_of(key)};
  store_.add(draft);
  Json answer{{"id", draft.id}, {"key", key}};
  answer.update(state_of(draft));
  return json_response(answer, Status::created);
}

Response Drafts::answer(const Request& request, const std::string& id, const std::string& action) {
  std::optional<LiveDraft> draft = store_.find(id);
  if (!draft) {
    throw Refusal(Status::not_found, "this server has no such draft",
                  "the host may have deleted it, or the link may be cut short");
  }
  const std::string route = request.method + ' ' + action;
  if (route == "GET ") return json_response(state_of(*draft));
  if (route == "GET events") return events_of(*draft);
  if (route == "GET me") return holder_of_key(request, *draft);
  if (route == "POST claims") return claim(request, *draft);
  if (route == "POST releases") return release(request, *draft);
  if (route == "POST picks") return pick(request, *draft);
  if (route == "POST undo") return undo(request, *draft);
  if (route == "POST edits") return edit(request, *draft);
  if (route == "DELETE ") return remove(request, *draft);
  throw Refusal(Status::not_found, "a draft has no such route");
}

Response Drafts::claim(const Request& request, LiveDraft& draft) {
  const std::string name = body_of(request, {"name"})["name"];
  const std::vector<std::string> names = names_in(ask_engine(draft.text));
  const auto named = std::ranges::find(names, name);
  if (named == names.end()) {
    throw text::InputError(text::in_quotes(name) + " is not a player of this draft",
                           {.field = "name"}, "use " + text::list_of(names, "or"));
  }
  const std::string key = new_secret();
  const Claim claim{static_cast<int>(named - names.begin()), name, hash_of(key)};
  if (!store_.claim(draft.id, claim)) {
    throw Refusal(Status::conflict, "somebody has already claimed " + text::in_quotes(name),
                  "if that was you, use your private link, or ask the host to release the name");
  }
  draft.claims.push_back(claim);
  std::ranges::sort(draft.claims, {}, &Claim::player);
  return announce(draft, {{"key", key}});
}

Response Drafts::release(const Request& request, LiveDraft& draft) {
  const Claim* own = claim_behind(request, draft);
  const std::string name = body_of(request, {"name"})["name"];
  if (own != nullptr && own->name != name) {
    throw Refusal(Status::forbidden, "only the host can release another player's name");
  }
  const auto claim = std::ranges::find(draft.claims, name, &Claim::name);
  if (claim == draft.claims.end()) {
    throw text::InputError("nobody has claimed " + text::in_quotes(name), {.field = "name"});
  }
  store_.release(draft.id, claim->player);
  draft.claims.erase(claim);
  return announce(draft);
}

Response Drafts::pick(const Request& request, LiveDraft& draft) {
  const Claim* own = claim_behind(request, draft);
  const Json body = body_of(request, {"revision", "pick"});
  check_revision(body, draft);
  if (own != nullptr) {
    const Json before = ask_engine(draft.text);
    if (const Json& next = before["next"]; !next.is_null() && next != own->player) {
      throw Refusal(Status::forbidden, "it is the turn of " + names_in(before).at(next));
    }
  }
  // The engine takes a list, whose later picks would be those of other players.
  const Json after = ask_engine(draft.text, {{"pick", body["pick"]}});
  if (after["revision"] != draft.revision + 1) {
    throw text::InputError("this is not one pick", {.field = "pick"}, "send one at a time");
  }
  return keep(draft, after);
}

Response Drafts::undo(const Request& request, LiveDraft& draft) {
  check_is_host(request, draft);
  check_revision(body_of(request, {"revision"}), draft);
  return keep(draft, ask_engine(draft.text, {{"undo", true}}));
}

Response Drafts::edit(const Request& request, LiveDraft& draft) {
  const Claim* own = claim_behind(request, draft);
  Json change = body_of(request, {"revision"}, {"rename", "add_faction", "turn", "keleres"});
  check_revision(change, draft);
  change.erase("revision");
  if (change.size() == 1 && change.contains("keleres") && own != nullptr) {
    change["player"] = own->name;  // The engine knows whose choice that is.
  } else {
    check_is_host(request, draft);
  }
  return keep(draft, ask_engine(draft.text, change));
}

Response Drafts::remove(const Request& request, LiveDraft& draft) {
  check_is_host(request, draft);
  store_.remove(draft.id);
  Response response = json_response(Json::object());
  response.news = News{draft.id};
  return response;
}

}  // namespace hexwright::server
