#include "hexwright/terra/formats/start_vp.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/text/talk.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

constexpr std::string_view vp_separators = " ,;|:=";

/// Such as "CM" or "wtchs": some letters of a faction's name, from its first and in their order.
bool abbreviates_faction(std::string_view word) {
  const std::string typed = text::to_lower(word);
  return std::any_of(rules::faction_ids.begin(), rules::faction_ids.end(), [&](auto id) {
    std::string_view missing = typed;
    for (const char letter : id) {
      if (missing.starts_with(letter)) missing.remove_prefix(1);
    }
    return missing.empty() && id.front() == typed.front();
  });
}

/// A line that starts with a faction counts, even a mistyped one, and one with a faction and a
/// number anywhere. So does any short name or cell before a likely VP, unlike "Game 2" or a date.
bool resembles_vp_line(std::string_view line) {
  constexpr double least_likely_vp = 10;
  const std::vector<text::Token> words = text::split(line, vp_separators);
  if (words.empty() || resembles_faction(words.front().text)) return true;
  const auto is_likely_vp = [](std::string_view word) {
    const double vp = text::parse_decimal(word).value_or(0);
    return vp >= least_likely_vp && vp <= rules::most_start_vp;
  };
  const auto is_number = [](std::string_view word) {
    return text::parse_decimal(word).has_value();
  };
  const auto is_faction = [](const text::Token& word) { return resembles_faction(word.text); };
  if (std::any_of(words.begin(), words.end(), is_faction)) {
    return text::holds_data(line, {is_number, 1, vp_separators});
  }
  if (words.size() > 3) return is_likely_vp(text::trim(text::split(line, ",;|").back().text));
  return is_number(words.back().text) && (abbreviates_faction(words.front().text) ||
                                          text::holds_data(line, {is_likely_vp, 1, vp_separators}));
}

bool is_vp_line(std::string_view line) {
  constexpr std::size_t most_words = 3;  // Chaos Magicians 19
  const std::vector<text::Token> words = text::split(line, vp_separators);
  return !words.empty() && words.size() <= most_words && resembles_faction(words.front().text) &&
         text::parse_decimal(words.back().text);
}

}  // namespace

int read_vp(std::string_view word, const text::Place& place) {
  const std::optional<double> vp = text::parse_decimal(word);
  if (!vp || *vp < 0 || *vp > rules::most_start_vp || *vp != static_cast<int>(*vp)) {
    throw text::InputError(fmt::format("{} is not a starting VP", text::in_quotes(word)), place,
                           fmt::format("use a whole number from 0 to {}", rules::most_start_vp));
  }
  return static_cast<int>(*vp);
}

GivenVp read_given_start_vp(const text::Source& source) {
  std::vector<text::Line> lines =
      text::read_data(source, is_vp_line, {.bytes = 1 << 16, .lines = 500});
  if (lines.empty()) {
    throw text::InputError("no starting VP are given", source.at(),
                           "use 20, 2017, or a faction and a number on each line");
  }
  if (lines.size() == 1 && text::trim(lines[0].text) == "20")
    return all_given(rules::even_start_vp());
  if (lines.size() == 1 && text::trim(lines[0].text) == "2017") {
    return all_given(rules::start_vp_of_2017());
  }
  text::drop_talk(lines, resembles_vp_line);
  GivenVp vp;
  for (const text::Line& line : lines) {
    const std::vector<text::Token> words = text::split(line.text, vp_separators);
    if (words.size() < 2) {
      throw text::InputError(
          text::in_quotes(text::trim(line.text)) + " is not a faction and a number",
          source.at(line.number), "use 20, 2017, or lines such as 'witches 19'");
    }
    std::string name;
    for (auto word = words.begin(); word != words.end() - 1; ++word) name += word->text;
    const text::Place place = source.at(line.number, words.front().column);
    const rules::FactionId faction = read_faction(name, place);
    if (vp[faction]) {
      throw text::InputError(fmt::format("the {} are given twice", rules::faction_titles[faction]),
                             place);
    }
    vp[faction] = read_vp(words.back().text, source.at(line.number, words.back().column));
  }
  return vp;
}

rules::StartVp read_start_vp(const text::Source& source) {
  return or_usual(read_given_start_vp(source));
}

rules::StartVp or_usual(const GivenVp& given) {
  rules::StartVp vp;
  for (const auto id : rules::all_factions) vp[id] = given[id].value_or(rules::usual_start_vp);
  return vp;
}

GivenVp all_given(const rules::StartVp& vp) {
  GivenVp given;
  std::copy(vp.begin(), vp.end(), given.values.begin());
  return given;
}

std::string write_start_vp(const GivenVp& vp) {
  std::string text;
  for (const rules::FactionId id : rules::all_factions) {
    if (const auto given = vp[id]) text += fmt::format("{} {}\n", rules::faction_ids[id], *given);
  }
  return text;
}

}  // namespace hexwright::terra
