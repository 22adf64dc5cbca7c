// Long play-tests of the published maps by the fast bot, kept in data/terra/baselines.txt so that
// nobody need wait for them. `terra_trainer baselines` writes it again when the bot changes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexwright/terra/bots/playtest.hpp"

namespace hexwright::terra::bots {

struct Baseline {
  std::string name;  ///< A published map's.
  Map map;
  int players = 0;
  FireAndIce fire_and_ice;
  Margins margins;

  [[nodiscard]] Lineup lineup() const { return {.players = players, .fire_and_ice = fire_and_ice}; }
  /// Whether it is of four players of the base game.
  [[nodiscard]] bool is_plain() const {
    return players == Lineup::usual_players && fire_and_ice == FireAndIce{};
  }
};

const std::vector<Baseline>& baselines();

/// Null if none are stored for this map, table and bot.
const Margins* stored_margins(const Map& map, const Conditions& conditions);

/// The fast bot's strengths on the original map, at tables of four with random rivals: those of
/// the table that `lineup` is measured from.
const Strengths& usual_strengths(const Lineup& lineup = {});

const Map& original_map();
inline bool is_original(const Map& map) { return map == original_map(); }

/// A digest of a few games, which tells one version of the bots from another. `played_digest`
/// plays them, and a test holds it equal to `stored_digest`, which the baselines came with.
std::string played_digest();
std::string_view stored_digest();

std::string write_baselines(const std::vector<Baseline>& all);

}  // namespace hexwright::terra::bots
