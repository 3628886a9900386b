#pragma once

#include "engine/map.hpp"
#include "viz/draw/canvas.hpp"
#include "viz/look.hpp"

namespace dust {

// How a picture is painted where it cannot be shown. Nothing else has both of these colours.
inline constexpr Paint kPicturePaint{Rgb{1, 2, 3}, Rgb{3, 2, 1}};

std::string data_uri(std::string_view media_type, std::string_view bytes);

// The part of an image that is within `frame`, when the whole of it fills `place`. It is no finer than print needs.
// Throws InputError if the image is damaged.
Shape picture_of(const MapImage& image, const Box& place, const Box& frame, Theme theme);

}  // namespace dust
