// Reading Dorfromantik requests.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "hexwright/api/dorf/fields.hpp"
#include "hexwright/api/request.hpp"
#include "hexwright/dorf/advice/adviser.hpp"
#include "hexwright/dorf/rules/game.hpp"
#include "hexwright/dorf/show/sentences.hpp"

namespace hexwright::api::dorf_api {

/// The last game that a request carried, with its tables. The page sends the same board with every
/// keystroke, and then a board with one tile more.
class OpenGame {
 public:
  OpenGame() = default;
  OpenGame(const OpenGame&) = delete;
  OpenGame& operator=(const OpenGame&) = delete;

  /// Reads the request's `board`, unless it is the one already open, and gives it the request's
  /// `stack`, `moves_left` and `next`.
  const dorf::Game& open(const Request& request);

  /// Makes the open game's groups, if it has none yet.
  void need_groups() { game_.guess_groups(); }

  /// For the board that `open` gave.
  dorf::Adviser& adviser() { return adviser_; }

 private:
  std::optional<std::string> bytes_;
  dorf::Game game_;
  dorf::Standing standing_as_read_;
  std::vector<dorf::Piece> hand_as_read_;
  dorf::Adviser adviser_{game_};
};

/// "A,B" or [A, B].
std::optional<dorf::Axial> read_position(const Request& request, const ListField& field);
dorf::Axial required_position(const Request& request, const ListField& field);

/// The field `edges`.
dorf::Piece read_edges(const Request& request);

/// `policy`, `threshold` and `stay_near`.
dorf::Strategy read_strategy(const Request& request, const dorf::Standing& standing = {});

/// Adds a warning for each of `fields` that is given. `when` ends the sentence.
void warn_of_no_effect(const Request& request, const Fields& fields, std::string_view when);

/// With the request's `stack` and `moves_left`, where it gives them.
dorf::Standing with_limits(dorf::Standing standing, const Request& request);

/// `origin`, `relative`, `turn` and `letters`.
dorf::Viewpoint read_viewpoint(const Request& request);

/// Up to three tiles. Those that the game holds keep their segments and quests.
std::vector<dorf::Piece> read_hand(const Request& request, const ListField& field,
                                   const dorf::Game& game);

/// Gives the game the request's `next`, if it has one.
void take_hand(dorf::Game& game, const Request& request);

/// `tiles`, or else the game's next ones; the strategy; `origin`; `near`; and `plan`.
dorf::Question read_question(const Request& request, const dorf::Game& game);

/// `top` or `all`: how many rows of a list are wanted. Nothing if neither is given.
std::optional<std::size_t> read_row_limit(const Request& request);

}  // namespace hexwright::api::dorf_api
