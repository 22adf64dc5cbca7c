#include "hexwright/terra/bots/baselines.hpp"

#include <fmt/format.h>

#include "embedded/terra_baselines_txt.hpp"
#include "hexwright/core/digest.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_game.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra::bots {
namespace {

std::string first_line_of_baselines() {
  const rules::Land land(read_map({"original"}));
  std::string games;
  for (int players = rules::min_players; players <= rules::max_players; ++players) {
    games += to_commands(land, play_game(land, {.lineup = {.players = players}}));
  }
  return fmt::format("# hexwright-baselines 1, for the bot whose games have the digest {}\n",
                     digest_of(games));
}

std::vector<Baseline> read_baselines() {
  std::vector<Baseline> all;
  int faction = 0;
  for (const text::Line& line : text::read_lines({embedded::terra_baselines_txt})) {
    const std::vector<text::Token> words = text::split(line.text);
    const auto number = [&](int column) {
      return text::parse_integer(words.at(column).text).value();
    };
    if (faction == 0) all.push_back({std::string(words[0].text), static_cast<int>(number(1))});
    all.back().margins.values[faction] = {number(3), number(4), number(5)};
    faction = (faction + 1) % rules::faction_count;
  }
  return all;
}

}  // namespace

const std::vector<Baseline>& baselines() {
  static const std::vector<Baseline> all = read_baselines();
  return all;
}

const EvenMargins* stored_baseline(const Conditions& conditions) {
  if (conditions.skill != Skill::fast || !conditions.lineup.factions.empty()) return nullptr;
  for (const Baseline& each : baselines()) {
    if (each.map == "original" && each.players == conditions.lineup.players) return &each.margins;
  }
  return nullptr;
}

bool is_original(const Map& map) {
  static const Map original = read_map({"original"});
  return map == original;
}

std::string write_baselines(const std::vector<Baseline>& all) {
  std::string text = first_line_of_baselines();
  text += fmt::format(
      "# map, players, faction, games, sum of margins in parts of {}, sum of their squares\n",
      tally_unit);
  for (const Baseline& each : all) {
    for (const rules::FactionId id : rules::all_factions) {
      const search::Moments& margin = each.margins[id];
      text += fmt::format("{} {} {} {} {} {}\n", each.map, each.players, rules::faction_ids[id],
                          margin.count, margin.sum, margin.squares);
    }
  }
  return text;
}

bool baselines_are_current() {
  return embedded::terra_baselines_txt.starts_with(first_line_of_baselines());
}

}  // namespace hexwright::terra::bots
