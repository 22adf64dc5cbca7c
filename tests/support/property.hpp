#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

namespace hexwright::test {

/// Checks a RapidCheck property on the same `cases` cases in every run.
template <class Property>
void check_property(const Property& property, int cases = 100) {
  rc::detail::TestParams settings;
  settings.seed = 20'200'714;
  settings.maxSuccess = cases;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, settings);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

}  // namespace hexwright::test
