// A game's table and its positions, as parts of answers.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/api/members.hpp"
#include "hexwright/terra/rules/history.hpp"

namespace hexwright::api::terra_api {

struct BuildingOnHex {
  terra::Hex hex = 0;
  terra::rules::Seat seat = 0;
  terra::rules::Building kind{};
  bool in_town = false;
};

struct BridgeOnHexes {
  terra::Hex from = 0;
  terra::Hex to = 0;
  terra::rules::Seat seat = 0;
};

/// A player, with what only the whole position shows.
struct Holdings : terra::rules::Player {
  terra::rules::Goods income;
  int network = 0;
  int place_in_order = 0;
  int pass_vp = 0;
};

struct Frame {
  int round = 0;
  std::string stage;
  std::optional<terra::rules::Seat> seat;
  std::string text;
  std::vector<terra::Hex> changed;
  std::string terrain;
  std::vector<BuildingOnHex> buildings;
  std::vector<BridgeOnHexes> bridges;
  std::vector<Holdings> players;
  std::vector<std::string> actions_taken;
  Keyed<int> supply;
  Keyed<int> bonus_coins;
  std::vector<std::vector<int>> priest_spaces;
};

/// Of the position `game`, with the hexes in which it differs from `before`.
Frame frame_of(const terra::rules::Game& before, const terra::rules::Game& game);
Frame frame_of(const terra::rules::Passage& passage);
void frame_members(Members<Frame> m);

/// What lies on the table all through a game.
struct Laid {
  const terra::rules::Land* land;
  const terra::rules::Setup* setup;
};

void laid_members(Members<Laid> m);

void scoring_members(Members<terra::rules::ScoringTile> m);
void bonus_members(Members<terra::rules::Bonus> m);
void final_tile_members(Members<terra::rules::FinalTile> m);

}  // namespace hexwright::api::terra_api
