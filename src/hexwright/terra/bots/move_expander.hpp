// Takes a move whose action is chosen through the choices that follow from it, and judges it.
#pragma once

#include "hexwright/terra/bots/moves.hpp"
#include "hexwright/terra/bots/payment.hpp"

namespace hexwright::terra::bots {

/// A move in the making, and the position that it has come to.
struct Attempt {
  Game game;
  Move move;
  Seat seat = 0;

  [[nodiscard]] const Player& player() const { return game.players[seat]; }

  /// The action must be legal.
  void play(const rules::Action& action);
  void play(const Payment& payment) {
    for (const rules::Action& action : payment) play(action);
  }

  /// Sells for coins as much of bowl III as gaining `power` would put back at no loss.
  void make_room(int power);
  /// The same, for the power that so many steps would pay.
  void make_room(const rules::PerTrack<int>& steps, int power = 0);
};

class MoveExpander {
 public:
  MoveExpander(const Judge& judge, std::vector<Candidate>& found) : judge_(judge), found_(found) {}

  /// Adds one candidate or several. Leaves `attempt` changed.
  void expand(Attempt& attempt);

 private:
  class Fork;

  /// Once all the tiles of a kind have been judged after one action, only the best few are judged
  /// after the others: which tile is best hardly depends on where the temple stands.
  template <class Tile>
  struct Shortlist {
    EnumSet<Tile> tiles;
    rules::ShortList<std::pair<Value, Tile>, 12> judged;

    [[nodiscard]] bool has(Tile tile) const { return tiles.count() == 0 || tiles.has(tile); }
    void close();
  };

  Value add(Attempt& attempt);
  void choose_exchange(const Attempt& attempt);
  void choose_town(const Attempt& attempt);
  void choose_favour(const Attempt& attempt);
  void choose_track(const Attempt& attempt);
  void spend_spades(const Attempt& attempt);
  void offer_river_towns(const Attempt& attempt);

  const Judge& judge_;
  std::vector<Candidate>& found_;
  Shortlist<rules::Favour> favours_;
  Shortlist<rules::TownTile> towns_;
};

}  // namespace hexwright::terra::bots
