#include "cli/command.hpp"

#include <algorithm>
#include <utility>

#include "hexwright/text/words.hpp"

namespace hexwright::cli {

std::string Option::field() const {
  if (is_positional()) return text::to_lower(name);
  std::string word = name.substr(name.find("--") + (is_negated() ? 5 : 2));
  std::replace(word.begin(), word.end(), '-', '_');
  return word;
}

Json take(Json& arguments, const std::vector<std::string>& fields) {
  Json taken = Json::object();
  for (const auto& field : fields) {
    if (!arguments.contains(field)) continue;
    taken[field] = std::move(arguments[field]);
    arguments.erase(field);
  }
  return taken;
}

}  // namespace hexwright::cli
