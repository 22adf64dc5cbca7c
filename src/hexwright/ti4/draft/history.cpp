#include "hexwright/ti4/draft/history.hpp"

#include <algorithm>

namespace hexwright::ti4 {
namespace {

/// Two copies that hold the same have nothing to lose, however they came to it.
bool grew_from(const History& later, const History& earlier) {
  const int since = later.revision - earlier.revision;
  if (since < 0) return false;
  return later.marks.back() == earlier.marks.back() ||
         (since < std::ssize(later.marks) && later.marks.rbegin()[since] == earlier.marks.back());
}

}  // namespace

void History::advance(std::string mark) {
  revision = std::min(revision + 1, max_revision);
  marks.push_back(std::move(mark));
  if (marks.size() > most_remembered_revisions + 1) marks.erase(marks.begin());
}

Relation relation_of(const History& theirs, const History& ours) {
  if (theirs.id != ours.id) return Relation::unrelated;
  if (grew_from(theirs, ours)) {
    return theirs.revision == ours.revision ? Relation::same : Relation::newer;
  }
  return grew_from(ours, theirs) ? Relation::older : Relation::fork;
}

}  // namespace hexwright::ti4
