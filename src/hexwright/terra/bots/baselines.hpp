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
  Conditions conditions;
  rules::Land land;
  Outcomes outcomes{land};

  /// Whether it is of four players of the base game, with the main network.
  [[nodiscard]] bool is_plain() const {
    return conditions.lineup.has_table_of({}) && conditions.network == NetworkId::main;
  }
  [[nodiscard]] Liveliness liveliness() const { return liveliness_of(land, outcomes.activity); }
};

const std::vector<Baseline>& baselines();

/// Those of this table, bot and network, the original map first.
std::vector<const Baseline*> baselines_for(const Conditions& conditions);

/// Null if none are stored for this map, table, bot and network.
const Margins* stored_margins(const Map& map, const Conditions& conditions);

/// The fast bot's strengths on the original map, at tables of four with random rivals: those of
/// the table that `lineup` is measured from.
const Strengths& usual_strengths(const Lineup& lineup = {}, NetworkId network = NetworkId::main);

/// The least of each figure on any of them. Every colour gets that of the loneliest.
Liveliness dullest_of(const std::vector<const Baseline*>& maps);

const Map& original_map();
inline bool is_original(const Map& map) { return map == original_map(); }

/// A digest of a few games, which tells one version of the bots from another. `played_digest`
/// plays them, and a test holds it equal to `stored_digest`, which the baselines came with.
std::string played_digest();
std::string_view stored_digest();

std::string write_baselines(const std::vector<Baseline>& all);

}  // namespace hexwright::terra::bots
