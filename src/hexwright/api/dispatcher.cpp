#include "hexwright/api/dispatcher.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/core/enum_array.hpp"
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

std::vector<std::string_view> names_of(const Fields& fields) {
  std::vector<std::string_view> names;
  names.reserve(fields.size());
  for (const Field& field : fields) names.push_back(field.name);
  return names;
}

Json declaration_json(const Field& field) {
  using Kind = Field::Kind;
  constexpr EnumArray<Kind, std::string_view, 9> kinds{
      {"flag", "integer", "decimal", "choice", "seed", "word", "list", "file", "file"}};
  Json json{{"kind", kinds[field.kind]}, {"help", field.help}, {"required", field.required}};
  if (field.kind == Kind::flag) json["default"] = field.usual == 1;
  if (field.kind == Kind::integer || field.kind == Kind::decimal) {
    json["least"] = figure(field.range.least);
    json["most"] = figure(field.range.most);
    if (field.usual) json["default"] = figure(*field.usual);
  }
  if (field.kind == Kind::choice) {
    json["choices"] = std::vector(field.choices.begin(), field.choices.end());
    if (field.usual) json["default"] = field.choices[static_cast<int>(*field.usual)];
  }
  return json;
}

Json operation_json(const Operation& operation) {
  const Fields fields = operation.all_fields();
  Json declarations = Json::object();
  for (const Field& field : fields) declarations[std::string(field.name)] = declaration_json(field);
  return {{"op", operation.name},
          {"summary", operation.summary},
          {"fields", names_of(fields)},
          {"formats", operation.formats},
          {"declarations", declarations}};
}

/// A mistyped field must not be ignored in silence.
void check_fields(const Operation& operation, const Request& request) {
  const std::vector<std::string_view> own = names_of(operation.all_fields());
  const auto common = names_of({op_field, format_field, colour_field});
  for (const auto& item : request.fields().items()) {
    const std::string& field = item.key();
    if (is_listed(common, field) || is_listed(own, field)) continue;
    throw text::InputError(
        fmt::format("{} has no field {}", operation.name, text::in_quotes(field)), {},
        any_of_names(own));
  }
  const std::string format = request.format();
  if (!format.empty() && !is_listed(operation.formats, format)) {
    throw format_field.error(text::in_quotes(format) + " is not a format of this result",
                             any_of_names(operation.formats));
  }
}

bool can_read(const Adapter& adapter, const Request& request, std::string_view field) {
  try {
    return adapter.recognises && adapter.recognises(request[file(field, {})]);
  } catch (const text::InputError&) {
    return false;
  }
}

}  // namespace

Dispatcher::Dispatcher() : adapters_{terra_adapter(), ti4_adapter(), dorf_adapter()} {}

Json Dispatcher::answer(const Json& fields, const search::Observer& observer) {
  bool stopped = false;
  const auto watch = [&](const search::Progress& progress) {
    stopped = stopped || !observer(progress);
    return !stopped;
  };
  const Request request(fields, observer ? search::Observer(watch) : search::Observer());
  const auto name = request[op_field];
  if (!name) {
    throw op_field.error("the request names no operation",
                         R"(send one object, such as {"op": "about"})");
  }
  if (*name == "about") return about();

  const Operation& chosen = operation(*name);
  check_fields(chosen, request);
  try {
    Json result = chosen.run(request);
    if (stopped && !chosen.is_long_work()) {
      result["stopped"] = true;
      request.warn("the work was stopped early, so this is only as far as it got");
    }
    result["warnings"] = request.warnings();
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
  throw op_field.error(text::in_quotes(name) + " is not an operation", any_of_names(known));
}

Json Dispatcher::about() const {
  Json operations = Json::array();
  for (const Adapter& adapter : adapters_) {
    for (const Operation& each : adapter.operations) {
      operations.push_back(operation_json(each));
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
