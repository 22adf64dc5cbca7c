#include "hexwright/dorf/rules/groups.hpp"

#include <algorithm>
#include <bit>

#include "hexwright/core/check.hpp"

namespace hexwright::dorf {
namespace {

int open_edges_of(const Segment& segment, const Cell& cell) {
  return std::popcount(static_cast<Edges>(segment.edges & ~cell.around.occupied));
}

}  // namespace

void Groups::add(const Board& board, const Segments& segments) {
  try_out(board, segments);
  changes_.clear();
  trials_.clear();
}

void Groups::try_out(const Board& board, const Segments& segments) {
  const CellId id = board.order().back();
  const Cell& cell = board[id];
  HEXWRIGHT_CHECK(segments.tile() == cell.tile);
  trials_.push_back({nodes_.size(), changes_.size()});
  if (std::ssize(spans_) < board.cell_count()) spans_.resize(board.cell_count());

  Span& own = spans_[id];
  own.first = static_cast<int>(nodes_.size());
  for (const Segment& segment : segments) {
    add_node(kind_of(segment.terrain).value(), segment, cell);
    if (segment.terrain == Terrain::station) add_node(Kind::rail, segment, cell);
  }
  own.end = static_cast<int>(nodes_.size());

  for (int side = 0; side < sides; ++side) {
    if (!cell.around.has(side)) continue;
    const Span theirs = spans_[cell.neighbours[side]];
    for (int other = theirs.first; other < theirs.end; ++other) {
      if (!nodes_[other].segment.covers(hex::opposite(side))) continue;
      --change(now(GroupId{other})).group.open_edges;
      for (int mine = own.first; mine < own.end; ++mine) {
        if (nodes_[mine].segment.covers(side) &&
            nodes_[mine].group.kind == nodes_[other].group.kind) {
          join(now(GroupId{other}), now(GroupId{mine}));
        }
      }
    }
  }
}

void Groups::take_back() {
  HEXWRIGHT_CHECK(!trials_.empty());
  for (; changes_.size() > trials_.back().changes; changes_.pop_back()) {
    nodes_[static_cast<int>(changes_.back().id)] = changes_.back().before;
  }
  nodes_.resize(trials_.back().nodes);
  trials_.pop_back();
}

GroupId Groups::of_tile(CellId tile, Kind kind) const {
  const Span span = spans_[tile];
  int i = span.first;
  while (i < span.end && nodes_[i].group.kind != kind) ++i;
  HEXWRIGHT_CHECK(i < span.end);
  return now(GroupId{i});
}

Segments Groups::segments_of(CellId tile) const {
  Segments segments;
  for_each_on(tile, [&](GroupId, const Segment& segment) { segments.add(segment); });
  return segments;
}

std::vector<Group> Groups::all() const {
  std::vector<Group> groups;
  for (int i = 0; i < std::ssize(nodes_); ++i) {
    if (nodes_[i].parent == GroupId{i}) groups.push_back(nodes_[i].group);
  }
  return groups;
}

bool Groups::is_consistent(const Board& board) const {
  std::vector<Group> counted(nodes_.size());
  for (const CellId tile : board.order()) {
    if (tile >= std::ssize(spans_) || segments_of(tile).tile() != board[tile].tile) {
      return false;
    }
    for_each_on(tile, [&](GroupId id, const Segment& segment) {
      Group& group = counted[static_cast<int>(id)];
      group.kind = node(id).group.kind;
      group.size += segment.units;
      group.open_edges += open_edges_of(segment, board[tile]);
    });
  }
  for (int i = 0; i < std::ssize(nodes_); ++i) {
    if (nodes_[i].parent == GroupId{i} && nodes_[i].group != counted[i]) return false;
  }
  return true;
}

Groups::Node& Groups::change(GroupId id) {
  changes_.push_back({id, node(id)});
  return nodes_[static_cast<int>(id)];
}

void Groups::add_node(Kind kind, const Segment& segment, const Cell& cell) {
  nodes_.push_back({.parent = GroupId{static_cast<int>(nodes_.size())},
                    .group = {kind, segment.units, open_edges_of(segment, cell)},
                    .segment = segment});
}

void Groups::join(GroupId one, GroupId other) {
  if (one == other) return;
  if (node(one).rank < node(other).rank) std::swap(one, other);
  Node& root = change(one);
  Node& child = change(other);
  child.parent = one;
  root.group.size += child.group.size;
  root.group.open_edges += child.group.open_edges;
  if (root.rank == child.rank) ++root.rank;
}

Frontier::Frontier(const Board& board, const Groups& groups) {
  contacts_.reserve(2 * board.slots().size());
  for (const CellId slot : board.slots()) {
    groups.for_each_facing(board, slot, [&](GroupId id) { contacts_.push_back({id, slot}); });
  }
  std::sort(contacts_.begin(), contacts_.end());
  contacts_.erase(std::unique(contacts_.begin(), contacts_.end()), contacts_.end());

  for (const Contact& contact : contacts_) {
    std::vector<GroupId>& open = by_kind_[index_of(groups[contact.group].kind)];
    if (open.empty() || open.back() != contact.group) open.push_back(contact.group);
  }
  for (std::vector<GroupId>& open : by_kind_) {
    std::sort(open.begin(), open.end(), [&](GroupId a, GroupId b) {
      return groups[a].size != groups[b].size ? groups[a].size > groups[b].size : a < b;
    });
  }
}

std::span<const Frontier::Contact> Frontier::of(GroupId group) const {
  const auto [first, end] =
      std::equal_range(contacts_.begin(), contacts_.end(), Contact{group, far_cell},
                       [](Contact a, Contact b) { return a.group < b.group; });
  return {contacts_.data() + (first - contacts_.begin()), static_cast<std::size_t>(end - first)};
}

}  // namespace hexwright::dorf
