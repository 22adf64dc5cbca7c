#include "hexwright/api/field.hpp"

#include <fmt/format.h>

#include <utility>

#include "hexwright/text/words.hpp"

namespace hexwright::api {

text::InputError Field::error(std::string cause, std::string accepted) const {
  return text::InputError(std::move(cause), {.field = std::string(name)}, std::move(accepted));
}

std::string Field::described() const {
  constexpr double highest_worth_a_mention = 100'000;
  std::vector<std::string> notes;
  if (kind == Kind::choice) {
    notes.push_back(text::list_of({choices.begin(), choices.end()}, "or"));
    if (usual) notes.push_back(fmt::format("default {}", choices[static_cast<int>(*usual)]));
  } else if (kind == Kind::integer || kind == Kind::decimal) {
    if (range.most <= highest_worth_a_mention) {
      notes.push_back(fmt::format("{} to {}", range.least, range.most));
    }
    if (usual) notes.push_back(fmt::format("default {}", *usual));
  }
  return notes.empty() ? std::string(help) : fmt::format("{} ({})", help, text::join(notes, "; "));
}

}  // namespace hexwright::api
