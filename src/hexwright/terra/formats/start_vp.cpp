#include "hexwright/terra/formats/start_vp.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/text/talk.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

constexpr std::string_view vp_separators = " ,;|:=()";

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

/// Without the dash in "Fakirs - 33", and the unit in "15 VP" and "15VP".
std::vector<text::Token> vp_words(std::string_view line) {
  std::vector<text::Token> words = text::split(line, vp_separators);
  for (text::Token& word : words) {
    while (word.text.ends_with('-')) word.text.remove_suffix(1);
    for (const std::string_view unit : {"vps", "vp", "points"}) {
      if (text::to_lower(word.text).ends_with(unit)) word.text.remove_suffix(unit.size());
    }
  }
  std::erase_if(words, [](const text::Token& word) { return word.text.empty(); });
  return words;
}

/// Whether the line has a number that is at least so high, and could be a VP, outside any date.
bool has_vp(std::string_view line, double least = -rules::most_start_vp) {
  const auto items_in = [&](std::string_view word) {
    const std::vector<text::Token> bare = vp_words(word);
    const auto vp = bare.empty() ? std::nullopt : text::parse_decimal(bare.front().text);
    return vp && *vp >= least && *vp <= rules::most_start_vp ? 1 : 0;
  };
  return text::several_items({items_in, 1, vp_separators})(line);
}

bool has_faction_and_vp(std::string_view line) {
  const std::vector<text::Token> words = vp_words(line);
  const auto is_faction = [](const text::Token& word) { return resembles_faction(word.text); };
  return std::any_of(words.begin(), words.end(), is_faction) && has_vp(line);
}

/// A line that starts with a faction counts too, even a mistyped one. So does any short name or
/// cell before a likely VP, unlike "Game 2".
bool resembles_vp_line(std::string_view line) {
  constexpr double least_likely_vp = 10;
  const std::vector<text::Token> words = vp_words(line);
  if (words.empty()) return false;
  if (resembles_faction(words.front().text) || has_faction_and_vp(line)) return true;
  const bool is_short = words.size() <= 3 || line.find_first_of(",;|") != std::string_view::npos;
  return is_short && has_vp(words.back().text) &&
         (abbreviates_faction(words.front().text) ? has_vp(line) : has_vp(line, least_likely_vp));
}

}  // namespace

int read_vp(std::string_view word, const text::Place& place) {
  const std::optional<double> vp = text::parse_decimal(word);
  if (vp && (word.starts_with('+') || word.starts_with('-'))) {
    throw text::InputError(
        fmt::format("{} is a change, and not a starting VP", text::in_quotes(word)), place,
        fmt::format("give whole values, such as {} for +3", rules::usual_start_vp + 3));
  }
  if (!vp || *vp > rules::most_start_vp || *vp != static_cast<int>(*vp)) {
    throw text::InputError(fmt::format("{} is not a starting VP", text::in_quotes(word)), place,
                           fmt::format("use a whole number from 0 to {}", rules::most_start_vp));
  }
  return static_cast<int>(*vp);
}

GivenVp read_given_start_vp(const text::Source& source) {
  std::vector<text::Line> lines =
      text::read_data(source, has_faction_and_vp, {.bytes = 1 << 16, .lines = 500});
  if (lines.empty()) {
    throw text::InputError("no starting VP are given", source.at(),
                           "use 20, 2017, or a faction and a number on each line");
  }
  if (lines.size() == 1 && text::trim(lines[0].text) == "20") {
    return all_given(rules::even_start_vp());
  }
  if (lines.size() == 1 && text::trim(lines[0].text) == "2017") {
    return all_given(rules::start_vp_of_2017());
  }
  text::drop_talk(lines, resembles_vp_line);
  GivenVp vp;
  for (const text::Line& line : lines) {
    const std::vector<text::Token> words = vp_words(line.text);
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
