// A game in words. Hexes have the names that Hexwright's own boards show.
#pragma once

#include <string>

#include "hexwright/terra/bots/playtest.hpp"
#include "hexwright/terra/formats/read_game.hpp"
#include "hexwright/terra/rules/history.hpp"

namespace hexwright::terra {

/// A sentence, such as "Witches dig 1 spade, turn D6 to forest and build a dwelling on D6."
std::string passage_text(const rules::Passage& passage);

/// Such as "Round 3" or "Final scoring".
std::string stage_text(const rules::Game& game);

/// What a tile pays for, such as "3 VP for each trading post".
std::string scoring_text(rules::ScoringTile tile);

/// What it pays for, such as "the most connected settlements".
std::string_view final_tile_text(rules::FinalTile tile);

/// The tiles and the seats, then every passage with the VP that it leads to.
std::string log_text(const rules::Land& land, const rules::History& history);

/// The players by rank, with what they have built.
std::string standings_text(const rules::Game& game);

enum class Telling : std::uint8_t { standings, every_move };

/// What the check found, and then the game.
std::string replay_text(const Replay& replay, Telling telling);

/// Who played, and then every move.
std::string bot_game_text(const rules::Land& land, const rules::History& history,
                          const bots::Conditions& conditions);

}  // namespace hexwright::terra
