// What the page draws its map from.
#pragma once

#include <vector>

#include "hexwright/api/members.hpp"
#include "hexwright/dorf/rules/game.hpp"
#include "hexwright/dorf/show/art.hpp"

namespace hexwright::api::dorf_api {

struct GameMap {
  const dorf::Game* game = nullptr;
};

void map_members(Members<GameMap> m);
void art_members(Members<std::vector<dorf::Patch>> m);

}  // namespace hexwright::api::dorf_api
