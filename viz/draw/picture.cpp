#include "viz/draw/picture.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <array>

#include "dsl/source/image_header.hpp"
#include "dsl/source/source.hpp"

namespace dust {
namespace {

// An image the right way up, on white.
class Pixels {
public:
    explicit Pixels(const MapImage& image) : header_(checked_image_header(image.path, image.bytes)) {
        int width = 0;
        int height = 0;
        int channels = 0;
        bytes_.reset(stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(image.bytes.data()),
                                           static_cast<int>(image.bytes.size()), &width, &height, &channels, 4));
        if (!bytes_ || width != header_.width || height != header_.height) {
            throw InputError(image.path, msg("image.damaged"));
        }
    }

    bool is_jpeg() const { return header_.is_jpeg; }

    void add_to(std::array<int, 3>& sum, std::int64_t x, std::int64_t y) const {
        if (header_.is_turned()) {
            std::swap(x, y);
        }
        const int way = header_.orientation;
        x = way == 2 || way == 3 || way == 7 || way == 8 ? header_.width - 1 - x : x;
        y = way == 3 || way == 4 || way == 6 || way == 7 ? header_.height - 1 - y : y;
        const stbi_uc* pixel = bytes_.get() + 4 * (y * header_.width + x);
        for (int channel = 0; channel < 3; ++channel) {
            sum[channel] += 255 - (255 - pixel[channel]) * pixel[3] / 255;
        }
    }

private:
    ImageHeader header_;
    std::unique_ptr<stbi_uc, void (*)(void*)> bytes_{nullptr, stbi_image_free};
};

std::string encoded(const std::vector<std::uint8_t>& rgb, int width, int height, bool as_jpeg) {
    constexpr int kQuality = 90;
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    if (as_jpeg) {
        stbi_write_jpg_to_func(append, &bytes, width, height, 3, rgb.data(), kQuality);
    } else {
        stbi_write_png_to_func(append, &bytes, width, height, 3, rgb.data(), 0);
    }
    return bytes;
}

}  // namespace

std::string data_uri(std::string_view media_type, std::string_view bytes) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string uri = "data:" + std::string(media_type) + ";base64,";
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        std::uint32_t bits = 0;
        for (std::size_t i = at; i < at + 3; ++i) {
            bits = bits << 8 | (i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0U);
        }
        for (std::size_t i = 0; i < 4; ++i) {
            uri += at + i <= bytes.size() ? kDigits[bits >> (18 - 6 * i) & 63] : '=';
        }
    }
    return uri;
}

Shape picture_of(const MapImage& image, const Box& place, const Box& frame, Theme theme) {
    constexpr double kEnoughPixelsPerPoint = 2.5;
    constexpr double kMostPixels = 12e6;
    constexpr std::size_t kLargestPng = 2'000'000;  // bytes; past this it is a photograph
    const Pixels pixels(image);
    const double density = image.width / place.size().x;
    const Vec from = (place.nearest(frame.low) - place.low) * density;
    const Vec to = (place.nearest(frame.high) - place.low) * density;
    const int left = std::min(static_cast<int>(from.x), image.width - 1);
    const int top = std::min(static_cast<int>(from.y), image.height - 1);
    // Each new pixel is the mean of a square of this side.
    const int side = static_cast<int>(std::max(
        {1.0, density / kEnoughPixelsPerPoint, std::ceil(std::sqrt((to.x - left) * (to.y - top) / kMostPixels))}));
    const int width = std::max(1, static_cast<int>(std::lround((to.x - left) / side)));
    const int height = std::max(1, static_cast<int>(std::lround((to.y - top) / side)));
    std::vector<std::uint8_t> rgb;
    for (int at = 0; at < width * height; ++at) {
        std::array<int, 3> sum{};
        for (int part = 0; part < side * side; ++part) {
            pixels.add_to(sum, std::min(left + at % width * side + part % side, image.width - 1),
                          std::min(top + at / width * side + part / side, image.height - 1));
        }
        if (theme == Theme::Print) {
            sum.fill((3 * sum[0] + 6 * sum[1] + sum[2]) / 10);
        }
        for (const int channel : sum) {
            rgb.push_back(static_cast<std::uint8_t>(channel / (side * side)));
        }
    }
    const std::string png = pixels.is_jpeg() ? "" : encoded(rgb, width, height, false);
    Canvas canvas;
    canvas.box({place.nearest(frame.low), place.nearest(frame.high)}, kPicturePaint);
    canvas.shapes.front().picture = std::make_shared<const std::string>(
        png.empty() || png.size() > kLargestPng ? data_uri("image/jpeg", encoded(rgb, width, height, true))
                                                : data_uri("image/png", png));
    return canvas.shapes.front();
}

}  // namespace dust
