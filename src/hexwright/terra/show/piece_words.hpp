// What the tiles, the actions and the factions do, in a player's words. Each gives a phrase with no
// capital and no full stop.
#pragma once

#include <string>
#include <string_view>

#include "hexwright/terra/rules/rulebook.hpp"

namespace hexwright::terra {

inline constexpr rules::PerBuilding<std::string_view> building_words{
    {"dwelling", "trading post", "temple", "stronghold", "sanctuary"}};
inline constexpr rules::PerTrack<std::string_view> track_words{{"fire", "water", "earth", "air"}};

/// Such as "2 workers and 3 coins". Empty for nothing.
std::string goods_text(const rules::Goods& goods);

/// What an action gives, such as "7 coins".
std::string space_text(rules::Space space);
std::string bonus_text(rules::Bonus tile);
std::string favour_text(rules::Favour tile);
std::string town_text(rules::TownTile tile);

/// What a tile pays for, such as "3 VP for each trading post".
std::string scoring_text(rules::ScoringTile tile);
/// What it gives at the end of its round, such as "1 spade for every 4 steps in air".
std::string reward_text(rules::ScoringTile tile);

/// What it pays for, such as "the most connected settlements".
std::string_view final_tile_text(rules::FinalTile tile);

/// These two are whole sentences.
std::string_view ability_text(rules::FactionId faction);
std::string_view stronghold_text(rules::FactionId faction);

}  // namespace hexwright::terra
