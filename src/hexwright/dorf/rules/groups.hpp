// The villages, forests, fields, railways and waters of a board.
//
// Segments of one kind join where they meet across an edge. A group's *size* is the sum of its
// units. It is *closed* when none of its edges faces an empty cell: any tile closes an edge,
// matching or not.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hexwright/dorf/rules/board.hpp"
#include "hexwright/dorf/rules/segments.hpp"

namespace hexwright::dorf {

/// Names a group until the next tile is added. `Groups::now` follows it from there.
enum class GroupId : std::int32_t {};

struct Group {
  Kind kind{};
  int size = 0;
  int open_edges = 0;

  [[nodiscard]] bool is_closed() const { return open_edges == 0; }

  friend bool operator==(const Group&, const Group&) = default;
};

/// A union-find over segments. It joins by rank and never shortens a path, so a tile can be taken
/// back in constant time.
class Groups {
 public:
  /// For the tile that the board placed last. Every earlier tile must have been added.
  void add(const Board& board, const Segments& segments);
  /// The same, but `take_back` can undo it.
  void try_out(const Board& board, const Segments& segments);
  void take_back();

  [[nodiscard]] const Group& operator[](GroupId id) const { return node(id).group; }

  /// The group that an earlier one has become part of.
  [[nodiscard]] GroupId now(GroupId id) const {
    while (node(id).parent != id) id = node(id).parent;
    return id;
  }

  /// That of a tile's first segment of a kind. The tile must have one.
  [[nodiscard]] GroupId of_tile(CellId tile, Kind kind) const;

  /// Calls `visit(group, segment)` for each segment of a tile, and twice for a station.
  template <class Visit>
  void for_each_on(CellId tile, const Visit& visit) const {
    const Span span = spans_[tile];
    for (int i = span.first; i < span.end; ++i) visit(now(GroupId{i}), nodes_[i].segment);
  }

  /// Calls `visit(group)` for each edge of a group that faces a cell.
  template <class Visit>
  void for_each_facing(const Board& board, CellId id, const Visit& visit) const {
    const Cell& cell = board[id];
    for (int side = 0; side < sides; ++side) {
      if (!cell.around.has(side) || cell.around.at(side) == Terrain::grass) continue;
      const Span span = spans_[cell.neighbours[side]];
      for (int i = span.first; i < span.end; ++i) {
        if (nodes_[i].segment.covers(hex::opposite(side))) visit(now(GroupId{i}));
      }
    }
  }

  /// As the tile lies.
  [[nodiscard]] Segments segments_of(CellId tile) const;

  /// Every group, closed ones too.
  [[nodiscard]] std::vector<Group> all() const;

  /// Whether every group's size and open edges are those of its segments on the board.
  [[nodiscard]] bool is_consistent(const Board& board) const;

 private:
  struct Node {
    GroupId parent{};
    Group group;  ///< Up to date only in a root.
    Segment segment;
    std::uint8_t rank = 0;
  };
  /// A tile's nodes.
  struct Span {
    std::int32_t first = 0;
    std::int32_t end = 0;
  };
  struct Change {
    GroupId id;
    Node before;
  };
  struct Trial {
    std::size_t nodes = 0;
    std::size_t changes = 0;
  };

  [[nodiscard]] const Node& node(GroupId id) const { return nodes_[static_cast<int>(id)]; }
  Node& change(GroupId id);
  void add_node(Kind kind, const Segment& segment, const Cell& cell);
  void join(GroupId one, GroupId other);

  std::vector<Node> nodes_;
  std::vector<Span> spans_;  ///< By cell.
  std::vector<Change> changes_;
  std::vector<Trial> trials_;
};

/// The open groups of a board as it stands, and the slots that each faces.
class Frontier {
 public:
  struct Contact {
    GroupId group;
    CellId slot;

    friend bool operator==(Contact, Contact) = default;
    friend bool operator<(Contact a, Contact b) {
      return a.group != b.group ? a.group < b.group : a.slot < b.slot;
    }
  };

  Frontier(const Board& board, const Groups& groups);

  /// Each slot once, in an order that must not reach a result.
  [[nodiscard]] std::span<const Contact> of(GroupId group) const;

  /// Largest first.
  [[nodiscard]] const std::vector<GroupId>& open_groups(Kind kind) const {
    return by_kind_[index_of(kind)];
  }

 private:
  std::vector<Contact> contacts_;
  std::array<std::vector<GroupId>, kind_count> by_kind_;
};

}  // namespace hexwright::dorf
