#include "hexwright/terra/formats/record_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/text/talk.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

constexpr text::Limits record_limits{.lines = 5000};

/// Outside a code block, where a remark may well name a faction or start with "map".
bool is_record_line(std::string_view line) {
  const std::string lowered = text::to_lower(line);
  const std::vector<text::Token> words = text::split(lowered, " ,;|:");
  if (words.size() < 2) return false;
  const std::string_view first = words[0].text;
  const bool sets_up = first == "option" || first == "map" || first == "delete" ||
                       first == "setup" || first == "final-scoring";
  return (sets_up && words.size() == 2) || first == "##" || resembles_ledger_row(line) ||
         (resembles_faction(first) && line.find(':') != std::string_view::npos) ||
         text::several_items(move_shape())(line);
}

std::string row_of_entry(const nlohmann::json& entry) {
  if (entry.contains("comment")) return entry["comment"];
  const auto value = [&](const char* unit) {
    const nlohmann::json& held = entry.at(unit).at("value");
    return held.is_number() ? held.dump() : held.get<std::string>();
  };
  return fmt::format("{} {} VP {} C {} W {} P {} PW {} {}", entry.at("faction").get<std::string>(),
                     value("VP"), value("C"), value("W"), value("P"), value("PW"), value("CULT"),
                     entry.value("commands", ""));
}

/// The site answers with the whole game, of which `ledger` is the list that we need.
std::vector<text::Line> lines_of_json(const nlohmann::json& game, const text::Source& source) {
  std::vector<text::Line> lines;
  int number = 0;
  for (const nlohmann::json& entry : game.contains("ledger") ? game["ledger"] : game) {
    ++number;
    try {
      lines.push_back({number, text::printable(row_of_entry(entry))});
    } catch (const nlohmann::json::exception&) {
      throw text::InputError(fmt::format("entry {} of this JSON is no row of a ledger", number),
                             source.at(), "give the JSON of a game on terra.snellman.net");
    }
  }
  return lines;
}

void refuse_board_game_arena(const std::vector<text::Line>& lines, const text::Source& source) {
  const auto has = [&](std::initializer_list<std::string_view> phrases) {
    return std::any_of(lines.begin(), lines.end(), [&](const text::Line& line) {
      const std::string lowered = text::to_lower(line.text);
      return std::any_of(phrases.begin(), phrases.end(),
                         [&](auto phrase) { return lowered.find(phrase) != lowered.npos; });
    });
  };
  if (has({"selected the faction", "places a dwelling", "builds a dwelling"}) &&
      !has({"score1", "score2", "score3", "score4"})) {
    throw text::InputError("this is a log of Board Game Arena, which does not name the bonus tiles",
                           source.at(), "only games of terra.snellman.net can be replayed");
  }
}

}  // namespace

bool resembles_ledger_row(std::string_view line) {
  const auto items_in = [](std::string_view word) {
    const std::string unit = text::to_upper(word);
    return unit == "VP" || unit == "C" || unit == "W" || unit == "P" || unit == "PW" ? 1 : 0;
  };
  return text::several_items({items_in})(line);
}

std::vector<text::Line> record_lines(const text::Source& source) {
  if (source.bytes.size() <= record_limits.bytes) {
    constexpr int deepest = 8;
    const auto is_shallow = [](int depth, auto, auto&) { return depth <= deepest; };
    const auto json = nlohmann::json::parse(source.bytes, is_shallow, false);
    if (json.is_structured()) return lines_of_json(json, source);
  }
  auto lines = text::read_data(source, is_record_line, record_limits, text::Notes::kept);
  refuse_board_game_arena(lines, source);
  return lines;
}

}  // namespace hexwright::terra
