// Games on many generated maps: what the estimate is fitted to.
//
// The bots' own estimate after the set-up already shows much of what a map does for a faction, and
// costs a twentieth of a game. So each map gets many set-ups, fewer games to the middle, and fewer
// still to the end. The maps of a block share their deals, so that the luck of those cancels.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "hexwright/terra/design/map_network.hpp"

namespace hexwright::terra::fitting {

inline constexpr int maps_in_a_block = 8;
/// The games that reach the end of each stretch: the set-up, round 3 and the game.
inline constexpr std::array games_reaching{28, 8, 2};
/// A block goes on from the maps of the block so many before it.
inline constexpr int lineages = 100;

struct Sample {
  Map map;
  /// For each stretch, what each seat of each game gained on the estimate before it, in parts of
  /// `bots::one_vp`.
  std::array<std::vector<int>, games_reaching.size()> gains;
  std::vector<int> power_taken;  ///< These two are by seat of the whole games.
  std::vector<int> towns;
  std::vector<int> first_dwellings;  ///< By site.
};

struct Block {
  /// With its table and its deals, and no maps yet.
  Block(std::uint64_t seed, int index);

  bots::Lineup lineup;
  std::vector<rules::Setup> deals;
  std::vector<Sample> samples;
};

/// The maps mix those that users will ask about: designed, careless and half-painted ones, and
/// above all those that `network` takes for fair. `parent` is the block `lineages` before, if any.
Block play_block(std::uint64_t seed, int index, const Block* parent, const MapNetwork& network);

/// A line for each map: its link, and then its numbers.
std::string write_block(const Block& block);
/// A last block that was cut short is left out.
std::vector<Block> read_blocks(const text::Source& file, std::uint64_t seed);

}  // namespace hexwright::terra::fitting
