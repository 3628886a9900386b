#pragma once

#include <cfenv>

// Whether a chance was too small for a double. WebAssembly cannot tell, so there nothing is called certain by it.
namespace dust {

inline void watch_for_underflow() {
#ifdef FE_UNDERFLOW
    std::feclearexcept(FE_UNDERFLOW);
#endif
}

inline bool may_have_underflowed() {
#ifdef FE_UNDERFLOW
    return std::fetestexcept(FE_UNDERFLOW) != 0;
#else
    return true;
#endif
}

}  // namespace dust
