// The legal moves as a person is offered them: sorted into kinds, with what each costs and gives.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/terra/rules/legal_moves.hpp"

namespace hexwright::terra {

enum class ChoiceKind : std::uint8_t { answer, hex, action, cult, advance, pass, trade, end };
inline constexpr EnumArray<ChoiceKind, std::string_view, 8> choice_kind_names{
    {"answer", "hex", "action", "cult", "advance", "pass", "trade", "end"}};

struct Choice {
  rules::Move move;  ///< Empty for one that is shown only for its price.
  ChoiceKind kind{};
  bool is_minor = false;  ///< Few players ever want it, such as a hex that is dug and left bare.
  std::vector<Hex> hexes;
  std::string label;
  std::string terms;  ///< Sentences on what it costs, how that is raised, and what it gives.
};

/// One for each of the `legal_moves`. A hex on which the player could build or upgrade, but cannot
/// pay, has a choice with no move.
std::vector<Choice> choices_in(const rules::Game& game, rules::Seat seat);

/// What is asked of the player, as a sentence.
std::string prompt_for(const rules::Game& game, rules::Seat seat);

}  // namespace hexwright::terra
