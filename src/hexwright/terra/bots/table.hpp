// Deals a game, and plays it out.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "hexwright/search/random.hpp"
#include "hexwright/terra/bots/estate.hpp"
#include "hexwright/terra/bots/strengths.hpp"
#include "hexwright/terra/rules/legal_moves.hpp"

namespace hexwright::terra::bots {

/// The halves of Fire & Ice that are played.
struct FireAndIce {
  bool factions = false;
  bool scoring = false;

  friend bool operator==(const FireAndIce&, const FireAndIce&) = default;
};

/// Who comes to the table, and what lies on it.
struct Lineup {
  /// The official starting VP come from tables of so many.
  static constexpr int usual_players = 4;

  int players = usual_players;
  /// These play, in the first seats and in this order. The others are drawn.
  std::vector<rules::FactionId> factions;
  /// The factions that a group uses. They are drawn before any others, and only they count in the
  /// spread. If there are none, all do.
  Factions group;
  rules::StartVp start_vp = rules::even_start_vp();
  /// Its factions are drawn only with this. One that is named, or in the group, plays anyway.
  FireAndIce fire_and_ice;
  /// Tiles that are given are not drawn.
  std::optional<std::array<rules::ScoringTile, rules::last_round>> scoring;
  EnumSet<rules::Bonus> bonuses;

  /// The factions that fill the seats which are left over.
  [[nodiscard]] Factions pool() const {
    return fire_and_ice.factions ? Factions::of(rules::all_factions)
                                 : Factions::of(rules::base_factions);
  }

  /// Whether every faction is drawn alike.
  [[nodiscard]] bool has_random_factions() const {
    return factions.empty() && (!group.any() || group == pool());
  }
  /// The same, for the tiles too.
  [[nodiscard]] bool is_random() const {
    return has_random_factions() && !scoring && !bonuses.any();
  }
  /// Whether it is random, and has the players and the expansion of `other`.
  [[nodiscard]] bool has_table_of(const Lineup& other) const {
    return is_random() && players == other.players && fire_and_ice == other.fire_and_ice;
  }
  /// Whether it is a table that the official starting VP are for, with 14 factions or with 20.
  [[nodiscard]] bool is_usual() const {
    return is_random() && players == usual_players && !fire_and_ice.scoring;
  }
  /// Whether some deal seats a faction of Fire & Ice.
  [[nodiscard]] bool has_new_factions() const;
  /// The usual table that this one's shifts are measured from.
  [[nodiscard]] Lineup yardstick() const {
    return {.fire_and_ice = {.factions = has_new_factions()}};
  }

  /// Every faction that some deal seats.
  [[nodiscard]] Factions possible() const;
  /// Those that count in the spread.
  [[nodiscard]] Factions counted() const { return group.count() > 0 ? group : possible(); }
};

/// Just those who sit at a game, on its tiles.
Lineup lineup_of(const rules::Setup& setup);

/// Whether no two of them have the same home.
bool can_meet(const std::vector<rules::FactionId>& factions);

/// Throws InputError if two of the factions share a home, or the map has too few homes.
void check_lineup(const rules::Land& land, const Lineup& lineup);

/// The same for the first dwellings that a game has still to place.
void check_first_sites(const Game& game);

/// Random tiles and factions, under the league's options. The map plays no part, so that the same
/// seed deals the same game on every map.
rules::Setup deal(const Lineup& lineup, search::Random& random);

/// Nothing stops the game.
using Chooser = std::function<std::optional<rules::Move>(const Game&, Seat)>;

/// Plays to the end, or until the chooser stops. `deeds`, if given, gains every action.
void play_out(Game& game, const Chooser& choose, std::vector<rules::Deed>* deeds = nullptr);

}  // namespace hexwright::terra::bots
