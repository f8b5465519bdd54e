# Every library that an export may link. Each is under a permissive licence, and is built unpatched.
# SHA256 is that of the file at URL. DEBIAN is the same release in a mirror's pool, with a checksum
# of its own where Debian has packed it again.

pf_source(zlib 1.3.1 LICENSE Zlib
  URL https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz
  SHA256 9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23
  DEBIAN z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz
  DEBIAN_SHA256 60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb)

pf_source(zstd 1.5.7 LICENSE BSD-3-Clause
  URL https://github.com/facebook/zstd/releases/download/v1.5.7/zstd-1.5.7.tar.gz
  SHA256 eb33e51f49a15e023950cd7825ca74a4a2b43db8354825ac24fc1b7ee09e6fa3
  DEBIAN libz/libzstd/libzstd_1.5.7+dfsg.orig.tar.xz
  DEBIAN_SHA256 0c092ef267edce57ba7f3f2645c861f72eaf5e76273c6c3632869423464b90a5)

pf_source(libzip 1.11.3 LICENSE BSD-3-Clause
  URL https://github.com/nih-at/libzip/releases/download/v1.11.3/libzip-1.11.3.tar.xz
  SHA256 9509d878ba788271c8b5abca9cfde1720f075335686237b7e9a9e7210fe67c1b
  DEBIAN libz/libzip/libzip_1.11.3.orig.tar.xz)

pf_source(libspng 0.7.4 LICENSE BSD-2-Clause
  URL https://github.com/randy408/libspng/archive/refs/tags/v0.7.4.tar.gz
  SHA256 47ec02be6c0a6323044600a9221b049f63e1953faf816903e7383d4dc4234487
  DEBIAN libs/libspng/libspng_0.7.4.orig.tar.gz)

pf_source(giflib 5.2.2 LICENSE MIT
  URL https://downloads.sourceforge.net/project/giflib/giflib-5.x/giflib-5.2.2.tar.gz
  SHA256 be7ffbd057cadebe2aa144542fd90c6838c6a083b5e8a9048b8ee3b66b29d5fb
  DEBIAN g/giflib/giflib_5.2.2.orig.tar.gz)

pf_source(libjpeg-turbo 2.1.5 LICENSE IJG
  URL https://github.com/libjpeg-turbo/libjpeg-turbo/archive/refs/tags/2.1.5.tar.gz
  SHA256 254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c
  DEBIAN libj/libjpeg-turbo/libjpeg-turbo_2.1.5.orig.tar.gz)

pf_source(FreeType 2.13.3 LICENSE FTL
  URL https://download.savannah.gnu.org/releases/freetype/freetype-2.13.3.tar.xz
  SHA256 0550350666d427c74daeb85d5ac7bb353acba5f76956395995311a9c6f063289
  DEBIAN f/freetype/freetype_2.13.3+dfsg.orig.tar.xz
  DEBIAN_SHA256 686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de)

pf_source(Expat 2.9.0 LICENSE MIT
  URL https://github.com/libexpat/libexpat/archive/refs/tags/R_2_9_0.tar.gz
  SHA256 6e8ce7b52ebbaa423c59becc7cf1e6875c42e49228c062ac8123c10e700cec27
  DEBIAN e/expat/expat_2.9.0.orig.tar.gz)

pf_source(Lua 5.4.7 LICENSE MIT
  URL https://www.lua.org/ftp/lua-5.4.7.tar.gz
  SHA256 9fbf5e28ef86c69858f6d3d34eccc32e911c1a28b4120ff3e84aaa70cfbf1e30
  DEBIAN l/lua5.4/lua5.4_5.4.7.orig.tar.gz)

pf_source(libogg 1.3.5 LICENSE BSD-3-Clause
  URL https://downloads.xiph.org/releases/ogg/libogg-1.3.5.tar.xz
  SHA256 c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705
  DEBIAN libo/libogg/libogg_1.3.5.orig.tar.xz)

pf_source(libvorbis 1.3.7 LICENSE BSD-3-Clause
  URL https://downloads.xiph.org/releases/vorbis/libvorbis-1.3.7.tar.gz
  SHA256 0e982409a9c3fc82ee06e08205b1355e5c6aa4c36bca58146ef399621b0ce5ab
  DEBIAN libv/libvorbis/libvorbis_1.3.7.orig.tar.gz)

pf_source(Opus 1.5.2 LICENSE BSD-3-Clause
  URL https://downloads.xiph.org/releases/opus/opus-1.5.2.tar.gz
  SHA256 65c1d2f78b9f2fb20082c38cbe47c951ad5839345876e46941612ee87f9a7ce1
  DEBIAN o/opus/opus_1.5.2.orig.tar.gz)

pf_source(opusfile 0.12 LICENSE BSD-3-Clause
  URL https://downloads.xiph.org/releases/opus/opusfile-0.12.tar.gz
  SHA256 118d8601c12dd6a44f52423e68ca9083cc9f2bfe72da7a8c1acb22a80ae3550b
  DEBIAN o/opusfile/opusfile_0.12.orig.tar.gz)

pf_source(libFLAC 1.5.0 LICENSE BSD-3-Clause
  URL https://downloads.xiph.org/releases/flac/flac-1.5.0.tar.xz
  SHA256 f2c1c76592a82ffff8413ba3c4a1299b6c7ab06c734dee03fd88630485c2b920
  DEBIAN f/flac/flac_1.5.0+ds.orig.tar.xz
  DEBIAN_SHA256 51d6a5bf5a37b67f9af847daa07c07091f6bf1583d5abb7fbb064bc68428b0f1)

pf_source(libgsm 1.0.22 LICENSE TU-Berlin-2.0
  URL https://www.quut.com/gsm/gsm-1.0.22.tar.gz
  SHA256 f0072e91f6bb85a878b2f6dbf4a0b7c850c4deb8049d554c65340b3bf69df0ac
  DEBIAN libg/libgsm/libgsm_1.0.22.orig.tar.gz)

pf_source(miniaudio 0.11.22 LICENSE MIT-0
  URL https://github.com/mackron/miniaudio/archive/refs/tags/0.11.22.tar.gz
  SHA256 bcb07bfb27e6fa94d34da73ba2d5642d4940b208ec2a660dbf4e52e6b7cd492f
  DEBIAN m/miniaudio/miniaudio_0.11.22+dfsg.orig.tar.gz
  DEBIAN_SHA256 c16866ce5071744f60874f9b0e0c2dbee2dfea96ac2c43a06a02cd1df23a019c)

pf_source(Sonivox 3.6.15 LICENSE Apache-2.0
  URL https://github.com/pedrolcl/sonivox/archive/refs/tags/v3.6.15.tar.gz
  SHA256 3e54cf11ecdc7ffd9fb24f0ba3319b6e0fe3df56f5e3082f2847666a31be3ff3
  DEBIAN s/sonivox/sonivox_3.6.15.orig.tar.gz)

pf_source(libxmp 4.6.2 LICENSE MIT
  URL https://github.com/libxmp/libxmp/releases/download/libxmp-4.6.2/libxmp-4.6.2.tar.gz
  SHA256 acac1705be2c4fb4d2d70dc05759853ba6aab747a83de576b082784d46f5a4b9
  DEBIAN libx/libxmp/libxmp_4.6.2.orig.tar.gz)

pf_source(SDL 2.32.4 LICENSE Zlib
  URL https://github.com/libsdl-org/SDL/releases/download/release-2.32.4/SDL2-2.32.4.tar.gz
  SHA256 f15b478253e1ff6dac62257ded225ff4e7d0c5230204ac3450f1144ee806f934
  DEBIAN libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz
  DEBIAN_SHA256 d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277)

pf_source(ENet 1.3.18 LICENSE MIT
  URL https://github.com/lsalzman/enet/archive/refs/tags/v1.3.18.tar.gz
  SHA256 28603c895f9ed24a846478180ee72c7376b39b4bb1287b73877e5eae7d96b0dd
  DEBIAN e/enet/enet_1.3.18+ds.orig.tar.xz
  DEBIAN_SHA256 f1ba5f8aaf253cb19b9545031450bf74122f151435998259ca978808e9e4fec3)

pf_source(libsodium 1.0.18 LICENSE ISC
  URL https://github.com/jedisct1/libsodium/archive/1.0.18.tar.gz
  SHA256 d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4
  DEBIAN libs/libsodium/libsodium_1.0.18.orig.tar.gz)

pf_source(newlib 4.5.0 LICENSE BSD-3-Clause
  URL https://sourceware.org/pub/newlib/newlib-4.5.0.20241231.tar.gz
  SHA256 33f12605e0054965996c25c1382b3e463b0af91799001f5bb8c0630f2ec8c852
  DEBIAN n/newlib/newlib_4.5.0.20241231.orig.tar.gz)
