#include "hexwright/api/dispatcher.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api {
namespace {

bool is_listed(const std::vector<std::string_view>& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

std::string any_of_names(const std::vector<std::string_view>& names) {
  return names.empty() ? "it takes none"
                       : "use " + text::list_of({names.begin(), names.end()}, "or");
}

/// A mistyped field must not be ignored in silence.
void check_fields(const Operation& operation, const Json& fields, const Request& request) {
  for (const auto& item : fields.items()) {
    const std::string& field = item.key();
    if (is_listed({"op", "format", "colour"}, field) || is_listed(operation.fields, field)) {
      continue;
    }
    throw text::InputError(
        fmt::format("{} has no field {}", operation.name, text::in_quotes(field)), {},
        any_of_names(operation.fields));
  }
  const std::string format = request.format();
  if (!format.empty() && !is_listed(operation.formats, format)) {
    throw field_error("format", text::in_quotes(format) + " is not a format of this result",
                      any_of_names(operation.formats));
  }
}

bool can_read(const Adapter& adapter, const Request& request, std::string_view field) {
  try {
    return adapter.recognises && adapter.recognises(request.source(field));
  } catch (const text::InputError&) {
    return false;
  }
}

}  // namespace

Dispatcher::Dispatcher() : adapters_{terra_adapter(), ti4_adapter(), dorf_adapter()} {}

Json Dispatcher::answer(const Json& fields, const search::Observer& observer) {
  const Request request(fields, observer);
  const auto name = request.word("op");
  if (!name) {
    throw field_error("op", "the request names no operation",
                      R"(send one object, such as {"op": "about"})");
  }
  if (*name == "about") return about();

  const Operation& chosen = operation(*name);
  check_fields(chosen, fields, request);
  try {
    Json result = chosen.run(request);
    if (!result.contains("warnings")) result["warnings"] = Json::array();
    return result;
  } catch (const text::InputError& error) {
    reject_other_games_file(*name, request, error.place());
    throw;
  }
}

const Operation& Dispatcher::operation(std::string_view name) const {
  std::vector<std::string_view> known{"about"};
  for (const Adapter& adapter : adapters_) {
    for (const Operation& candidate : adapter.operations) {
      if (candidate.name == name) return candidate;
      known.push_back(candidate.name);
    }
  }
  throw field_error("op", text::in_quotes(name) + " is not an operation", any_of_names(known));
}

Json Dispatcher::about() const {
  Json operations = Json::array();
  for (const Adapter& adapter : adapters_) {
    for (const Operation& each : adapter.operations) {
      operations.push_back({{"op", each.name}, {"fields", each.fields}, {"formats", each.formats}});
    }
  }
  return {{"version", version}, {"operations", operations}, {"warnings", Json::array()}};
}

void Dispatcher::reject_other_games_file(std::string_view operation, const Request& request,
                                         const text::Place& place) const {
  // A short word, such as a mistyped option, could pass for anything.
  constexpr std::size_t shortest_file = 24;
  const Json* value = request.find(place.field);
  if (value == nullptr) return;
  if (value->is_string() && value->get_ref<const std::string&>().size() < shortest_file) return;

  const auto own = std::find_if(adapters_.begin(), adapters_.end(), [&](const Adapter& adapter) {
    return operation.substr(0, operation.find('.')) == adapter.game;
  });
  for (const Adapter& other : adapters_) {
    if (&other == &*own || !can_read(other, request, place.field)) continue;
    if (can_read(*own, request, place.field)) return;
    throw text::InputError(fmt::format("this is {}, not {}", other.file_kind, own->file_kind),
                           {.source = place.source, .field = place.field},
                           fmt::format("open it with that game's tool ({})", other.game));
  }
}

}  // namespace hexwright::api
