// What the objects in one of Dorfromantik's saves mean. nrbf.hpp reads the objects.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "hexwright/dorf/formats/nrbf.hpp"
#include "hexwright/dorf/rules/game.hpp"

namespace hexwright::dorf {

struct SavedTile {
  Axial at;
  std::optional<Piece> piece;  ///< As it lies; nothing where its kind is unknown.
  std::optional<Aim> aim;      ///< Of its open quest.
  std::optional<Kind> kind;    ///< That the quest asks for, which a flag does not say.
  int quest_level = -1;        ///< The level when its target was set, if that is known.
  std::optional<int> seed;
};

/// Reads members by name, as the game's classes have them. Every method may throw nrbf::Damaged.
class SaveDecoder {
 public:
  explicit SaveDecoder(std::string_view bytes) : stream_(bytes), root_(stream_.root()) {}

  [[nodiscard]] const nrbf::Object& root() const { return root_; }

  /// An integer, a truth value or an enumerator.
  int number(const nrbf::Object& object, std::string_view name);
  /// For a member that some versions of the game may lack.
  std::optional<int> number_if_any(const nrbf::Object& object, std::string_view name);

  /// Gives nothing if there are more than `most`.
  std::optional<std::vector<nrbf::Value>> list(const nrbf::Object& object, std::string_view name,
                                               int most);

  SavedTile tile(nrbf::Value value);
  /// One of `preplacedTiles`, whether it has been reached or not.
  WaitingTile preplaced_tile(nrbf::Value value);

 private:
  Axial position(const nrbf::Object& data);
  std::optional<Piece> plain_tile(const nrbf::Object& data);
  void read_quest(const nrbf::Object& quest, SavedTile& saved);

  nrbf::Stream stream_;
  nrbf::Object root_;
};

}  // namespace hexwright::dorf
