// Measuring bots: against each other, and by how they play.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "hexwright/terra/bots/bot.hpp"
#include "hexwright/terra/bots/table.hpp"
#include "terra_trainer/train.hpp"

namespace hexwright::terra::trainer {

struct Contestant {
  const bots::Network* network = nullptr;
  bots::Skill skill = bots::Skill::fast;
};

struct Fixture {
  std::vector<rules::Land> lands;  ///< Played in turn.
  int games = 1000;
  bots::Lineup lineup;
  std::uint64_t seed = 1;
  int threads = 1;
};

/// Plays each deal twice: with the holder in every seat, and with the challenger in one of them.
/// Reports what the challenger gains there, and how often it wins.
std::string paired_match(const Contestant& challenger, const Contestant& holder,
                         const Fixture& fixture);

/// A table of what each faction scores, builds and opens with.
std::string habits(const Contestant& contestant, const Fixture& fixture);

/// The spread of the fixture's first map, after the network has practised on it. Another copy
/// practises as much on the original map, and the shifts are measured from that.
std::string spread_after_practice(const bots::Weights& start, Training training, Fixture fixture);

/// The file of baselines: the original map for 2 to 5 players, and the other published maps for 4.
/// The original map is played with Fire & Ice too, and so is the expansion's own. The other
/// networks play only what their shifts are measured from, and the held-out one the published maps.
std::string play_baselines(const Fixture& fixture);

}  // namespace hexwright::terra::trainer
