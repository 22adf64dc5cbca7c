// Every tile and faction that a table knows: the published ones, and any of the group's own.
#pragma once

#include <deque>
#include <memory>
#include <string_view>
#include <vector>

#include "hexwright/text/error.hpp"
#include "hexwright/ti4/tiles/factions.hpp"

namespace hexwright::ti4 {

/// Cheap to copy. A `Tile` of the group's own lives as long as some copy does.
class Catalogue {
 public:
  /// The official sets and the fan sets, from data/ti4.
  Catalogue();

  /// With these as `Set::own`. A home among them is a faction too. One with the id of a published
  /// tile takes its place.
  [[nodiscard]] Catalogue with(std::vector<System> own) const;

  /// In number order, the group's own last.
  [[nodiscard]] const std::vector<Tile>& tiles() const { return contents_->tiles; }
  [[nodiscard]] const std::vector<const Faction*>& factions() const { return contents_->factions; }

  /// Null if no tile has this id, which is in capitals and has no padding.
  [[nodiscard]] Tile find(std::string_view id) const;

  /// The blue and red tiles of these sets.
  [[nodiscard]] std::vector<Tile> dealt(Sets sets) const;

  /// Null for a tile that is no faction's home or gate.
  [[nodiscard]] const Faction* faction_of(Tile tile) const;

  /// The faction that an id, alias, name, part of a name or tile number means, in any letter case.
  /// Throws InputError, at `place`, if that is none or several.
  [[nodiscard]] Candidate faction_named(std::string_view name, const text::Place& place) const;

 private:
  struct Contents {
    std::shared_ptr<const Contents> base;  ///< Keeps alive what the lists borrow from it.
    std::deque<System> held_systems;
    std::deque<Faction> held_factions;
    std::vector<Tile> tiles;
    std::vector<const Faction*> factions;
    int next_index = 0;

    Tile hold(System system);
  };

  static std::shared_ptr<const Contents> load_published();

  std::shared_ptr<const Contents> contents_;
};

/// A published tile by its id, or null.
Tile find_tile(std::string_view id);

/// Thunder's Edge has its own.
Tile mecatol_rex(Sets sets);

/// A value for each tile of one catalogue.
template <class T>
class ByTile {
 public:
  void set(Tile tile, T value) {
    if (tile->index >= static_cast<int>(values_.size())) values_.resize(tile->index + 1);
    values_[tile->index] = value;
  }

  /// For a tile that has been set.
  T operator[](Tile tile) const { return values_[tile->index]; }

 private:
  std::vector<T> values_;
};

}  // namespace hexwright::ti4
