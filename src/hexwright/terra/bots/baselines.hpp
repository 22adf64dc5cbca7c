// Long play-tests of the published maps by the fast bot, kept in data/terra/baselines.txt so that
// nobody need wait for them. `terra_trainer baselines` writes it again when the bot changes.
#pragma once

#include <string>
#include <vector>

#include "hexwright/terra/bots/playtest.hpp"

namespace hexwright::terra::bots {

struct Baseline {
  std::string map;  ///< A published map's name.
  int players = 0;
  EvenMargins margins;
};

const std::vector<Baseline>& baselines();

/// The margins on the original map under these conditions; null if they are not stored.
const EvenMargins* stored_baseline(const Conditions& conditions);

bool is_original(const Map& map);

/// The file starts with a digest of a few games, by which a test knows that it is out of date.
std::string write_baselines(const std::vector<Baseline>& all);
bool baselines_are_current();

}  // namespace hexwright::terra::bots
