/* libspng unpacks a row at a time, through zlib. It is quicker to unpack all rows beforehand. */
#ifndef PF_FORMATS_IMAGE_PNG_STORE_H
#define PF_FORMATS_IMAGE_PNG_STORE_H

#include <pageflip/base.h>

#include "base/reader.h"

/* The same PNG as far as its last row, with those stored uncompressed. Its checksums have been
 * tried, and are now wrong. No bytes if anything is amiss, which libspng can then name. */
pf_bytes pf__png_store(Reader file);

#endif
