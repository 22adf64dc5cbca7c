#include "hexwright/api/long_work.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "hexwright/core/digest.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api {
namespace {

/// Of the fields that decide the games, in any order. A file counts by its content alone.
std::string job_digest(const Request& request) {
  const std::set<std::string_view> aside{format_field.name, colour_field.name, part_field.name,
                                         tallies_field.name};
  std::set<std::string> parts{std::string(version)};
  for (const auto& item : request.fields().items()) {
    const Json& value = item.value();
    if (value.is_null() || aside.contains(item.key())) continue;
    const bool is_text = value.is_object() || value.is_string();
    parts.insert(item.key() + '=' +
                 digest_of(is_text ? request[file(item.key(), {})].bytes : to_line(value)));
  }
  return digest_of(text::join({parts.begin(), parts.end()}, " "));
}

/// The first game and the count, cut off at the last game.
std::pair<int, int> read_part(const Request& request, int games) {
  std::vector<std::int64_t> numbers;
  for (const std::string& digits : request[part_field]) {
    numbers.push_back(text::parse_integer(digits).value_or(-1));
  }
  if (numbers.size() != 2 || numbers[0] < 0 || numbers[0] > games || numbers[1] < 0) {
    throw part_field.error("this is not a part of the work",
                           fmt::format("give a first game from 0 to {}, and a count", games - 1));
  }
  return {static_cast<int>(numbers[0]), static_cast<int>(std::min(numbers[1], games - numbers[0]))};
}

}  // namespace

void LongWork::enter_stage(int game, Tally earlier, const Tally& own) const {
  const auto end = std::upper_bound(own.stages.begin(), own.stages.end(), game);
  if (end == own.stages.begin()) return;
  earlier += own;
  if (!earlier.has_all_before(end[-1])) {
    throw part_field.error(
        fmt::format("game {} needs the {} games before its stage", game, end[-1]),
        "send their tallies as `tallies`");
  }
  job_->prepare_for(game, earlier);
}

Tally LongWork::play(int first, int count, const Tally& earlier,
                     const search::Observer& observer) const {
  constexpr std::uint64_t steps_in_a_game = 1000;
  Tally tally = no_games();
  bool stopped = false;
  for (int done = 0; done < count && !stopped; ++done) {
    const auto watch = [&](const search::Progress& inside) {
      const std::uint64_t step =
          inside.done * steps_in_a_game / std::max<std::uint64_t>(inside.total, 1);
      stopped = stopped || (observer && !observer({.done = done * steps_in_a_game + step,
                                                   .total = count * steps_in_a_game}));
      return !stopped;
    };
    const int game = first + done;
    if (done == 0 || std::count(tally.stages.begin(), tally.stages.end(), game) > 0) {
      enter_stage(game, earlier, tally);
    }
    Job::Result result = job_->play(game, watch);
    if (stopped) {
      tally.cut_short = std::move(result.row);
      break;
    }
    Tally one{tally.job, tally.of, {{game, game + 1}}, std::move(result.sums)};
    if (!result.row.empty()) one.rows[game] = std::move(result.row);
    tally += one;
    watch({.done = 1, .total = 1});
  }
  return tally;
}

Json LongWork::operator()(const Request& request) {
  if (std::string digest = job_digest(request); digest != digest_) {
    job_ = start_(request);
    digest_ = std::move(digest);
  }
  job_->check_format(request);
  const Json* given = request.find(tallies_field.name);
  Tally tally = no_games();
  if (given != nullptr) {
    for (const Json& part : *given) tally += read_tally(part);
  }
  if (request.has(part_field)) {
    const auto [first, count] = read_part(request, job_->games());
    return {{"tally", tally_json(play(first, count, tally, request.observer()))}};
  }

  if (given == nullptr) tally = play(0, job_->games(), tally, request.observer());
  if (tally.games() == 0 && tally.cut_short.empty()) {
    throw text::InputError("the work was stopped before any game ended", {}, "give it more time");
  }
  Json answer = report_(*job_, tally, request);
  if (given != nullptr) answer["tally"] = tally_json(tally);
  if (tally.games() < tally.of) {
    answer["stopped"] = true;
    const std::string share =
        fmt::format(", with {} of {} games finished", tally.games(), tally.of);
    request.warn("the work was stopped early" + (job_->counts_games() && tally.of > 1
                                                     ? share
                                                     : ", so this is only as far as it got"));
  }
  return answer;
}

}  // namespace hexwright::api
