// A game in words. Hexes have the names that Hexwright's own boards show.
#pragma once

#include <string>
#include <vector>

#include "hexwright/terra/bots/playtest.hpp"
#include "hexwright/terra/formats/read_game.hpp"
#include "hexwright/terra/rules/history.hpp"

namespace hexwright::terra {

/// Such as "buy 1 spade". Empty for what is not worth saying.
std::string action_words(const rules::Deed& deed, const rules::Game& after);

/// The same for all of a player's passage, as an order with a capital: "Build a dwelling on D6".
std::string order_text(const rules::Passage& passage);

/// The hexes that a passage builds on, transforms or bridges.
std::vector<Hex> hexes_touched(const rules::Passage& passage);

/// A sentence, such as "Witches dig 1 spade, turn D6 to forest and build a dwelling on D6."
std::string passage_text(const rules::Passage& passage);

/// Such as "Round 3" or "Final scoring".
std::string stage_text(const rules::Game& game);

/// The tiles and the seats, then every passage with the VP that it leads to.
std::string log_text(const rules::Land& land, const rules::History& history);

/// The players by rank, with what they have built.
std::string standings_text(const rules::Game& game);

enum class Telling : std::uint8_t { standings, every_move };

/// What the check found, and then the game.
std::string replay_text(const Replay& replay, Telling telling);

/// The report of a finished game that CONTRIBUTING.md asks for, as far as a record can fill it in.
/// The factions that are not among the `people` were bots of that skill.
std::string table_report_text(const rules::Land& land, const rules::History& history,
                              Factions people, bots::Skill skill);

/// Who played, and then every move.
std::string bot_game_text(const rules::Land& land, const rules::History& history,
                          const bots::Conditions& conditions);

}  // namespace hexwright::terra
