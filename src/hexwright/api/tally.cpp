#include "hexwright/api/tally.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

#include "hexwright/api/common_members.hpp"

namespace hexwright::api {
namespace {

/// The page carries tallies as JavaScript numbers, which are exact up to here.
constexpr std::int64_t largest_exact = (std::int64_t{1} << 53) - 1;

std::int64_t tally_number(const Json& value, std::int64_t least, std::int64_t most) {
  if (!value.is_number_integer()) throw damaged_tally();
  const double number = value;
  if (number < static_cast<double>(least) || number > static_cast<double>(most)) {
    throw damaged_tally();
  }
  return value;
}

/// Throws the library's exception for anything but a list.
const Json::array_t& tally_list(const Json& value) { return value.get_ref<const Json::array_t&>(); }

Numbers tally_numbers(const Json& list) {
  Numbers numbers;
  for (const Json& value : tally_list(list)) {
    numbers.push_back(tally_number(value, -largest_exact, largest_exact));
  }
  return numbers;
}

void add_stretch(std::map<int, int>& played, int first, int end) {
  const auto next = played.upper_bound(first);
  const auto before = next == played.begin() ? played.end() : std::prev(next);
  if ((next != played.end() && next->first < end) ||
      (before != played.end() && before->second > first)) {
    throw tallies_field.error("some games are in two of the parts", "give each part once");
  }
  if (before != played.end() && before->second == first) first = before->first;
  if (next != played.end() && next->first == end) end = played.extract(next).mapped();
  played[first] = end;
}

Tally parse_tally(const Json& json) {
  Tally tally{
      .job = json.at("job"),
      .of = static_cast<int>(tally_number(json.at("of"), 1, std::numeric_limits<int>::max())),
      .sums = tally_numbers(json.at("sums")),
      .cut_short = tally_numbers(json.at("cut_short"))};
  for (const Json& end : tally_list(json.at("stages"))) {
    tally.stages.push_back(static_cast<int>(tally_number(end, 1, tally.of)));
  }
  for (const Json& stretch : tally_list(json.at("played"))) {
    const std::int64_t first = tally_number(stretch.at(0), 0, tally.of - 1);
    add_stretch(tally.played, static_cast<int>(first),
                static_cast<int>(tally_number(stretch.at(1), first + 1, tally.of)));
  }
  for (const Json& row : tally_list(json.at("rows"))) {
    tally.rows[static_cast<int>(tally_number(row.at(0), 0, tally.of - 1))] =
        tally_numbers(row.at(1));
  }
  return tally;
}

}  // namespace

text::InputError damaged_tally() {
  return tallies_field.error("this is not a tally as Hexwright wrote it", "play that part again");
}

int Tally::games() const {
  int count = 0;
  for (const auto& [first, end] : played) count += end - first;
  return count;
}

bool Tally::has_all_before(int game) const {
  return game == 0 || (played.contains(0) && played.at(0) >= game);
}

Tally& Tally::operator+=(const Tally& other) {
  if (other.job != job || other.of != of) {
    throw tallies_field.error("a part was played with other options, or by another version",
                              "give every part, and their merge, the same options and seed");
  }
  for (const auto& [first, end] : other.played) add_stretch(played, first, end);
  sums.resize(std::max(sums.size(), other.sums.size()));
  for (std::size_t i = 0; i < other.sums.size(); ++i) {
    sums[i] += other.sums[i];
    if (sums[i] > largest_exact || sums[i] < -largest_exact) throw damaged_tally();
  }
  rows.insert(other.rows.begin(), other.rows.end());
  if (cut_short.empty()) cut_short = other.cut_short;
  return *this;
}

Json tally_json(const Tally& tally) { return json_of(tally, tally_members); }

Tally read_tally(const Json& json) {
  try {
    return parse_tally(json);
  } catch (const Json::exception&) {
    throw damaged_tally();
  }
}

}  // namespace hexwright::api
