#include "hexwright/terra/formats/write_game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/formats/game_header.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_map.hpp"

namespace hexwright::terra {
namespace {

constexpr std::string_view note_of_2017 = "## start-vp 2017\n";

/// For each seat, the commands that pick its colour and its first favour.
using Picks = std::array<std::vector<std::string>, rules::max_players>;

std::string write_game_header(const Map& map, const rules::Setup& setup, const Picks& picks,
                              bool others_left) {
  const rules::Rulebook& book = rules::rulebook();
  std::string terrain = to_snellman(map);
  std::erase(terrain, '\n');
  std::string text = fmt::format("## terrain {}\n", terrain);

  std::vector<int> start_vp;
  bool is_even = true;
  bool is_2017 = true;
  for (const rules::Setup::Entrant& entrant : setup.seats) {
    start_vp.push_back(entrant.start_vp);
    is_even = is_even && entrant.start_vp == rules::usual_start_vp;
    is_2017 = is_2017 && entrant.start_vp == book.factions[entrant.faction].start_vp_2017;
  }
  if (!is_even) {
    text += is_2017 ? std::string(note_of_2017)
                    : fmt::format("## vp-by-seat {}\n", fmt::join(start_vp, ","));
  }
  setup.options.for_each([&](rules::Option option) {
    text += fmt::format("option {}\n", rules::option_codes[option]);
  });
  const bool is_variant = is_2017 && !is_even && map == read_map({"original"});
  text += fmt::format("map {}\n", is_variant ? std::string(original_2017_id) : snellman_id(map));

  std::vector<std::string> scoring(setup.scoring.size());
  std::transform(setup.scoring.begin(), setup.scoring.end(), scoring.begin(),
                 [](rules::ScoringTile tile) { return code_of(tile); });
  text += fmt::format("score {}\n", fmt::join(scoring, ","));
  for (const rules::Bonus tile : rules::all_bonuses) {
    const std::optional<rules::Option>& option = book.bonuses[tile].option;
    if (setup.bonuses.has(tile) || (option && !setup.options.has(*option))) continue;
    text += fmt::format("delete {}\n", code_of(tile));
  }
  const int seats = setup.bonuses.count() - rules::spare_bonus_tiles;
  for (int seat = 1; seat <= seats; ++seat) text += fmt::format("player player{}\n", seat);
  if (setup.final_tile) {
    text += fmt::format("final-scoring {}\n", rules::final_tile_codes[*setup.final_tile]);
  }
  std::string last_pick;
  for (std::size_t seat = 0; seat < setup.seats.size(); ++seat) {
    const rules::FactionId faction = setup.seats[seat].faction;
    text += fmt::format("setup {}\n", rules::faction_ids[faction]);
    if (picks[seat].empty()) continue;
    (book.factions[faction].makes_volcanoes() ? last_pick : text) +=
        fmt::format("{}: {}\n", rules::faction_ids[faction], fmt::join(picks[seat], ". "));
  }
  for (auto empty = std::ssize(setup.seats) + 1; others_left && empty <= seats; ++empty) {
    text += fmt::format("drop-faction player{}\n", empty);
  }
  return text + last_pick;
}

/// The favours that a deed earns, or -1 for one that is taken.
int favours_from(const rules::Action& action, const rules::FactionRules& faction) {
  if (action.verb() == rules::Verb::take_favour) return -1;
  if (action.verb() != rules::Verb::upgrade) return 0;
  const auto building = action.what<rules::Building>();
  if (building == rules::Building::stronghold) return faction.stronghold.once.favours;
  return building == rules::Building::trading_post ? 0 : faction.favours_per_temple;
}

/// `favours_owed` goes on from the passage before.
std::string line_of(const rules::Passage& passage, int& favours_owed) {
  const rules::Player& player = passage.after.players[passage.seat()];
  std::vector<std::string> commands;
  for (const rules::Deed& deed : passage.deeds) {
    favours_owed += favours_from(deed.action, *player.faction);
    const bool ends_turn = deed.action.verb() == rules::Verb::end_turn;
    // The site waits even for a favour that the supply lacks, until it is given up.
    for (; ends_turn && favours_owed > 0; --favours_owed) commands.emplace_back("-GAIN_FAVOR");
    // Passing ends the turn on the site, and so does a new home.
    if (ends_turn && (player.passed || player.home != passage.before.players[deed.seat].home)) {
      continue;
    }
    commands.push_back(write_command(deed.action, passage.after));
  }
  if (commands.empty()) return "";
  return fmt::format("{}: {}", rules::faction_ids[player.faction->id], fmt::join(commands, ". "));
}

}  // namespace

std::string line_of(const rules::Passage& passage) {
  int favours_owed = passage.before.turn.favours;
  return line_of(passage, favours_owed);
}

std::string to_open_commands(const Map& map, const rules::Setup& setup,
                             const rules::StartVp& start_vp) {
  return (start_vp == rules::start_vp_of_2017() ? std::string(note_of_2017) : "") +
         write_game_header(map, setup, {}, /*others_left=*/false);
}

std::string to_commands(const rules::Land& land, const rules::History& history) {
  std::string text;
  Picks picks;
  int favours_owed = 0;
  rules::for_each_passage(land, history, [&](const rules::Passage& passage) {
    const rules::Player& player = passage.after.players[passage.seat()];
    const std::string_view faction = rules::faction_ids[player.faction->id];
    if (passage.deeds.front().action.verb() == rules::Verb::drop_out) {
      text += fmt::format("drop-faction {}\n", faction);
      return;
    }
    if (passage.before.phase == rules::Phase::first_colours) {
      const rules::Action& action = passage.deeds.front().action;
      std::vector<std::string>& own = picks[passage.seat()];
      own.insert(action.verb() == rules::Verb::take_favour ? own.begin() : own.end(),
                 write_command(action, passage.after));
      return;
    }
    const std::string line = passage.is_automatic() ? "" : line_of(passage, favours_owed);
    if (!line.empty()) text += line + '\n';
  });
  return write_game_header(land.map(), history.setup, picks, /*others_left=*/true) + text;
}

}  // namespace hexwright::terra
