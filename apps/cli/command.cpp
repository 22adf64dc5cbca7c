#include "cli/command.hpp"

#include <algorithm>
#include <utility>

#include "hexwright/api/dispatcher.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::cli {
namespace {

Takes value_taken(api::Field::Kind kind) {
  switch (kind) {
    case api::Field::Kind::flag:
      return Takes::nothing;
    case api::Field::Kind::list:
      return Takes::values;
    case api::Field::Kind::file:
      return Takes::file;
    case api::Field::Kind::file_or_text:
      return Takes::file_or_text;
    default:
      return Takes::value;
  }
}

Option option_for(const api::Field& field) {
  Option option{.field = std::string(field.name),
                .name = std::string(field.name),
                .placeholder = std::string(field.placeholder),
                .help = field.described(),
                .takes = value_taken(field.kind),
                .required = field.required,
                .choices = {field.choices.begin(), field.choices.end()}};
  if (field.kind == api::Field::Kind::seed) option.help += " (default: chosen and shown)";
  if (field.role == api::Field::Role::argument) {
    option.name = text::to_upper(field.name);
    return option;
  }
  const bool negated = option.takes == Takes::nothing && field.usual == 1;
  if (negated) option.help.replace(0, 1, "Do not " + text::to_lower(option.help.substr(0, 1)));
  std::replace(option.name.begin(), option.name.end(), '_', '-');
  option.name.insert(0, negated ? "--no-" : "--");
  return option;
}

}  // namespace

Options options_for(const api::Fields& fields) {
  Options options;
  for (const api::Field& field : fields) {
    if (field.role != api::Field::Role::none) options.push_back(option_for(field));
  }
  return options;
}

const api::Operation& operation_named(const std::string& op) {
  static const api::Dispatcher catalogue;
  return catalogue.operation(op);
}

std::string naming_options(std::string message, const Options& options) {
  for (const Option& option : options) {
    const std::string mention = '`' + option.field + '`';
    for (auto at = message.find(mention); at != std::string::npos; at = message.find(mention, at)) {
      message.replace(at, mention.size(), option.name);
    }
  }
  return message;
}

Json take(Json& arguments, const api::Fields& fields) {
  Json taken = Json::object();
  for (const api::Field& field : fields) {
    const std::string name(field.name);
    if (!arguments.contains(name)) continue;
    taken[name] = std::move(arguments[name]);
    arguments.erase(name);
  }
  return taken;
}

}  // namespace hexwright::cli
