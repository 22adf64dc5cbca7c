// Single commands in the language of terra.snellman.net, such as "upgrade E7 to TP".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hexwright/terra/rules/action.hpp"
#include "hexwright/terra/rules/game.hpp"
#include "hexwright/text/talk.hpp"

namespace hexwright::terra {

/// The faction with that id, in any letter case.
std::optional<rules::FactionId> faction_called(std::string_view word);
/// The same, with an InputError for any other word.
rules::FactionId read_faction(std::string_view word, const text::Place& place);

/// These two tell data from talk, so they hold for what is mistyped too.
bool resembles_faction(std::string_view word);
text::DataShape move_shape();

/// The tile of a word such as BON3: `prefix` is in lower case, and `count` tiles have it.
int read_tile_index(std::string_view word, std::string_view prefix, int count,
                    const text::Place& place);

/// Nothing for a command that does nothing, such as "wait". Throws InputError.
std::optional<rules::Action> read_command(std::string_view command, const rules::Game& game,
                                          rules::Seat seat, const text::Place& place);

/// Empty for the automatic steps and for dropping out, which have no command.
std::string write_command(const rules::Action& action, const rules::Game& game);

std::string code_of(rules::Bonus tile);
std::string code_of(rules::Favour tile);
std::string code_of(rules::TownTile tile);
std::string code_of(rules::ScoringTile tile);

}  // namespace hexwright::terra
