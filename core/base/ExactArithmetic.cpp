#include <cfloat>
#include <limits>

// core/Arithmetic.cmake sets these right. A build of one's own that does not is refused.
#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || defined(__ASSOCIATIVE_MATH__) ||              \
    defined(__RECIPROCAL_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error                                                                                             \
    "Carom's games would differ with fast maths: compile it without -ffast-math, -Ofast or /fp:fast"
#endif

#if FLT_EVAL_METHOD != 0
#error "Carom's games would differ with x87 arithmetic: compile it with -msse2 -mfpmath=sse"
#endif

static_assert(std::numeric_limits<double>::is_iec559, "Carom's games need IEEE 754 doubles");
