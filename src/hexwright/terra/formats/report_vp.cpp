#include "hexwright/terra/formats/report_vp.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "hexwright/terra/board/terrain.hpp"
#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

using ReportLines = std::vector<text::Line>;

constexpr std::string_view unnamed_source =
    "The starting VP come from the report that this map was read from.";

std::optional<SourcedVp> vp_in_json(const text::Source& source, const ReportLines& lines) {
  std::string whole;
  for (const text::Line& line : lines) whole += line.text;
  const auto json = nlohmann::json::parse(whole, nullptr, false);
  if (!json.contains("start_vp") || !json["start_vp"].is_object()) return std::nullopt;
  SourcedVp found{.source = std::string(unnamed_source)};
  const text::Place place = source.at(lines[0].number);
  for (const auto& item : json["start_vp"].items()) {
    if (item.value().is_null()) continue;
    const bool is_number = item.value().is_number();
    found.vp[read_faction(item.key(), place)] =
        read_vp(is_number ? item.value().dump() : item.value().type_name(), place);
  }
  const nlohmann::json::json_pointer sentences("/fairness/source");
  if (json.contains(sentences) && json[sentences].is_string()) {
    found.source = as_vp_source(json[sentences].get<std::string>());
  }
  return found;
}

/// Such as "wasteland  Chaos Magicians  21  Giants  23".
void read_vp_row(const text::Source& source, const text::Line& line, GivenVp& vp) {
  const std::vector<text::Token> words = text::split(line.text);
  std::string name;
  for (auto word = words.begin() + 1; word != words.end(); ++word) {
    if (!text::parse_decimal(word->text)) {
      name += word->text;
      continue;
    }
    const text::Place place = source.at(line.number, word->column);
    std::optional<int>& given = vp[read_faction(std::exchange(name, {}), place)];
    if (given) throw text::InputError("this faction is given twice", place);
    given = read_vp(word->text, place);
  }
  if (!name.empty()) {
    throw text::InputError("a faction here has no starting VP", source.at(line.number),
                           "give a whole number after each");
  }
}

/// To the end of their paragraph. Version 1.1.0 opened them otherwise for an estimate.
std::string source_after(ReportLines::const_iterator line, ReportLines::const_iterator end) {
  std::string words;
  for (int before = line == end ? 0 : line->number - 1; line != end && line->number == before + 1;
       before = line++->number) {
    words += (words.empty() ? "" : " ") + std::string(text::trim(line->text));
  }
  const std::size_t start =
      std::min(words.find(start_vp_source_opening), words.find("No games were played"));
  return start == std::string::npos ? std::string(unnamed_source)
                                    : as_vp_source(words.substr(start));
}

std::optional<SourcedVp> vp_in_text(const text::Source& source, const ReportLines& lines) {
  const auto heading = std::find_if(lines.begin(), lines.end(), [](const text::Line& line) {
    const std::vector<text::Token> words = text::split(line.text);
    return words.size() == 2 &&
           text::to_lower(std::string(words[0].text) + ' ' + std::string(words[1].text)) ==
               text::to_lower(start_vp_heading);
  });
  if (heading == lines.end()) return std::nullopt;
  const auto is_row = [](const text::Line& line) {
    const std::vector<text::Token> words = text::split(line.text);
    return !words.empty() &&
           std::any_of(terrains_in_play.begin(), terrains_in_play.end(), [&](Terrain home) {
             return text::to_lower(words[0].text) == rules::home_name(home);
           });
  };
  const auto end = std::find_if_not(heading + 1, lines.end(), is_row);
  if (const auto stray = std::find_if(end, lines.end(), is_row);
      stray != lines.end() && resembles_faction(text::split(stray->text + " -")[1].text)) {
    throw text::InputError("this is not a row of starting VP", source.at(end->number),
                           "start it with a terrain, as the other rows do");
  }
  if (end == heading + 1) return std::nullopt;
  SourcedVp found{.source = source_after(end, lines.end())};
  for (auto row = heading + 1; row != end; ++row) read_vp_row(source, *row, found.vp);
  return found;
}

}  // namespace

std::string as_vp_source(std::string_view words) {
  constexpr std::size_t longest = 600;
  return text::printable(text::first_characters(words, longest));
}

std::optional<SourcedVp> read_report_vp(const text::Source& source) {
  const ReportLines lines = text::read_lines(source);
  const bool is_json = !lines.empty() && text::trim(lines[0].text).starts_with('{');
  std::optional<SourcedVp> found = is_json ? vp_in_json(source, lines) : vp_in_text(source, lines);
  for (int players = rules::min_players; found && players <= rules::max_players; ++players) {
    if (found->source.find(' ' + std::to_string(players) + " players ") != std::string::npos) {
      found->players = players;
    }
  }
  return found;
}

}  // namespace hexwright::terra
