// Long work is a range of games. One request plays them all and reports. Threads, Workers and
// shards each send the same request with a `part`, and then send the `tallies` that came back.
// Work may go in stages, where each part also needs the tallies of the stages before its own.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "hexwright/api/request.hpp"
#include "hexwright/api/tally.hpp"

namespace hexwright::api {

/// What one request asks for. It outlives that request, so it copies what it needs.
///
/// Each kind of job has `report(const Tally&, const Request&)`, which
/// gives the operation's result. The tally has a game, or one cut short, but may have come from a
/// user: throw `damaged_tally()` for numbers that no games could give.
class Job {
 public:
  struct Result {
    Numbers sums;  ///< Added to those of the other games, from the first place on.
    Numbers row;   ///< Kept apart; empty for none.
  };

  virtual ~Job() = default;

  /// At least one.
  [[nodiscard]] virtual int games() const = 0;

  /// False for a search, whose "games" are tasks that a user does not know of.
  [[nodiscard]] virtual bool counts_games() const { return true; }

  /// Where each stage ends.
  [[nodiscard]] virtual std::vector<int> stages() const { return {games()}; }

  /// Called before a part of any stage but the first. `earlier` has all the games before that
  /// stage.
  virtual void prepare_for(int /*game*/, const Tally& /*earlier*/) {}

  /// Throws if these games cannot be shown in the format asked for, before any is played.
  virtual void check_format(const Request& /*request*/) const {}

  /// Depends only on the request and on `game`, unless the observer stops it. A short game need
  /// not call the observer.
  virtual Result play(int game, const search::Observer& observer) = 0;
};

using StartJob = std::function<std::unique_ptr<Job>(const Request&)>;
using ReportJob = std::function<Json(Job&, const Tally&, const Request&)>;

inline constexpr auto part_field =
    list("part", "FIRST,COUNT", "Play only so many games from the first, and give their tally")
        .with_no_option();

/// Answers an operation's requests. Keeps the last job, since its parts come one after another.
class LongWork {
 public:
  LongWork(StartJob start, ReportJob report)
      : start_(std::move(start)), report_(std::move(report)) {}

  Json operator()(const Request& request);

 private:
  [[nodiscard]] Tally play(int first, int count, const Tally& earlier,
                           const search::Observer& observer) const;
  void enter_stage(int game, Tally earlier, const Tally& own) const;
  [[nodiscard]] Tally no_games() const {
    return {.job = digest_, .of = job_->games(), .stages = job_->stages()};
  }

  StartJob start_;
  ReportJob report_;
  std::string digest_;
  std::shared_ptr<Job> job_;
};

}  // namespace hexwright::api
