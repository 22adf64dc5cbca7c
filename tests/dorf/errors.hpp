// What the tests of refusals use.
#pragma once

#include <gmock/gmock.h>

#include "support/refusal.hpp"

namespace hexwright::dorf {

using test::refusal_of;
using testing::AllOf;
using testing::HasSubstr;

}  // namespace hexwright::dorf
