#include "hexwright/dorf/formats/fields.hpp"

#include <fmt/format.h>

#include "hexwright/dorf/rules/segments.hpp"
#include "hexwright/dorf/rules/wording.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {

void Fields::expect(std::size_t least, std::size_t most, std::string_view example) const {
  if (size() >= least && size() <= most) return;
  throw text::InputError(fmt::format("the line has too {} fields", size() < least ? "few" : "many"),
                         place(), fmt::format("write it like '{}'", example));
}

std::int64_t Fields::wide_number(std::size_t i, std::int64_t least, std::int64_t most) const {
  const auto number = text::parse_integer(words_[i].text);
  if (number && *number >= least && *number <= most) return *number;
  throw text::InputError(
      text::in_quotes(words_[i].text) + " is not a number that fits here", place_of(i),
      fmt::format("use a whole number from {} to {}", with_commas(least), with_commas(most)));
}

text::InputError bad_segments(std::string_view word, const text::Place& place) {
  return text::InputError(
      text::in_quotes(word) + " is not a tile's segments", place,
      fmt::format(
          "give each one's terrain, its edges from 0 to 5, and up to {} units, such as F01:10+D3:1",
          max_units));
}

}  // namespace hexwright::dorf
