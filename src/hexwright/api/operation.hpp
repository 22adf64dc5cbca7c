// An operation reads a request, has the game work out a result, and names the members and the
// formats in which that result is written.
//
// Both front doors know these keys of an answer:
//   results   a list of like things, which the command prints one a line as JSON
//   legal     false when a result was given although it breaks a hard rule (exit code 1)
// And these follow the result's own members:
//   output    the result in the `format` that the request asked for
//   warnings  whatever was given to `Request::warn`
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "hexwright/api/long_work.hpp"
#include "hexwright/api/members.hpp"
#include "hexwright/core/lists.hpp"

namespace hexwright::api {

struct Operation {
  std::string_view name;     ///< Such as "terra.score".
  std::string_view summary;  ///< One line, as the command's help shows it.
  Fields fields;             ///< Besides `op`, `format` and `colour`.
  bool has_stages = false;   ///< Long work whose parts wait for each other, and so has no shards.
  /// What `output` can be; the first is the command's default.
  std::vector<std::string_view> formats;
  std::function<Json(const Request&)> run;
  std::function<Schema()> schema;

  [[nodiscard]] bool is_long_work() const { return run.target<LongWork>() != nullptr; }

  /// With those that all long work has.
  [[nodiscard]] Fields all_fields() const {
    return is_long_work() ? fields + Fields{part_field, tallies_field} : fields;
  }
};

template <class Result>
struct Format {
  std::string_view name;
  std::function<std::string(const Result&, const Request&)> write;
};

template <class Result>
using Formats = std::vector<Format<Result>>;

namespace detail {

template <class Result>
struct AnswerWriter {
  MemberList<Result> members;
  Formats<Result> formats;

  Json operator()(const Result& result, const Request& request) const {
    Json answer = json_of(result, members);
    const std::string wanted = request.format();
    for (const Format<Result>& format : formats) {
      if (format.name == wanted) answer["output"] = format.write(result, request);
    }
    return answer;
  }

  void describe(Operation& operation) const {
    for (const Format<Result>& format : formats) operation.formats.push_back(format.name);
    operation.schema = [list = members] { return schema_of<Result>(list); };
  }
};

}  // namespace detail

/// `heading` has the name, the summary and the fields, and `run` gives a request's Result. An
/// operation whose result is `named_for_page` is itself made for the page.
template <class Result, class Run>
Operation operation(Operation heading, Run run, MemberList<Result> members,
                    std::type_identity_t<Formats<Result>> formats = {}) {
  const detail::AnswerWriter<Result> write{members, std::move(formats)};
  write.describe(heading);
  heading.run = [run = std::move(run), write](const Request& request) {
    return write(run(request), request);
  };
  return heading;
}

/// The same for long work. `start` gives a request's Job, whose `report` gives the Result.
template <class Result, class Kind>
Operation long_operation(Operation heading, std::unique_ptr<Kind> (*start)(const Request&),
                         MemberList<Result> members,
                         std::type_identity_t<Formats<Result>> formats = {}) {
  const detail::AnswerWriter<Result> write{members, std::move(formats)};
  write.describe(heading);
  heading.run = LongWork(start, [write](Job& job, const Tally& tally, const Request& request) {
    return write(static_cast<Kind&>(job).report(tally, request), request);
  });
  return heading;
}

/// The `start` of a kind of Job that is made from a Request.
template <class Kind>
std::unique_ptr<Kind> start_job(const Request& request) {
  return std::make_unique<Kind>(request);
}

}  // namespace hexwright::api
