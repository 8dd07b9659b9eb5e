# Synthetic: model-written field notes, by a writer that saw neither the graph nor the code.
plain:
  Apple scab:
    - "Missed a spray before all that April rain, now dull dark freckles through the canopy"
    - "dark sooty blotches along the midrib edges are fuzzy like ink on wet paper"
    - "looks like someone pressed a dirty thumb all over them"
    - "Leaves puckering where the dark patches are and a few have gone yellow and dropped"
  Apple rust:
    - "Underneath each spot there's a tuft of little tubes, like whiskers."
    - "Bright orange dots on the upper side with a red ring, can see them from the tractor"
    - "neighbours junipers had orange jelly blobs in may now my trees are all spotted"
    - "loads of small shiny yellow spots, getting bigger and more orange each week"
  Bell pepper leaf spot:
    - "irregular brown marks with paler centres, some tore out so leaves look ragged"
    - "Came in on the transplants I think, dark little specks spreading down the row"
    - "lower leaves speckled brown then go yellow and fall off fruit is getting sunburnt"
    - "Hot and muggy, leaf edges going brown with soaked angular patches between veins"
  Maize grey leaf spot:
    - "little matchstick shaped marks on the lower leaves going greyish"
    - "Started as pinpoints around tasseling, now stretched into skinny tan bars"
    - "Long narrow rectangles, tan, boxed in by the veins."
    - "Same crop third year on this ground, heavy dews, tan strips with square ends"
  Maize leaf blight:
    - "greyish eliptical streaks on the ear leaf, dark fuzz on them underneath"
    - "4 or 5 inch straw colored patches going right across the veins"
    - "Heavy dew since silking, long dull boat shaped areas drying out"
    - "long tan lesions pointed at both ends started on lower leaves"
  Maize rust:
    - "band of orange brown pimples across the leaf where it sat in the whorl"
    - "Small raised blisters splitting open, brick red powder inside"
    - "Cinnamon brown bumps on both sides of the leaf, they smear on your fingers."
    - "last planting has scattered coppery flecks top and bottom, skin torn round them"
  Potato early blight:
    - "since bulking started the old leafs have chocolate marks with ridges in"
    - "small black brown flecks low down getting bigger slowly, dead leaves hanging on"
    - "papery brown spots look like tree rings up close"
    - "Brown spots with rings like a target on the oldest leaves."
  Potato late blight:
    - "whole patch went black in three days and it stinks"
    - "Foggy mornings, a thin white fringe round the brown bits on the back of the leaf"
    - "looks like frost damage but its july, oily black patches on the haulm"
    - "Cold and drizzly all week, brown blotches with a pale green edge spreading fast"
  Squash powdery mildew:
    - "round white patches on top that wipe off with my thumb"
    - "the crowded middle of the patch has a white film and old leaves are getting crispy"
    - "Happens every August, pale dusty coating on both sides"
    - "white stuff on leafs and stalks spreading thru the whole bed"
  Tomato early blight:
    - "same bed as last year, dark circles inside circles on the lower foliage"
    - "Bottom leaves have brown bullseye spots with yellow all round."
    - "Leathery brown blotches about a centimetre wide, leaf goes yellow then drops"
    - "Soil splashed up in the storm, now dime sized dry brown patches low down"
  Tomato Septoria leaf spot:
    - "old leaves look like they got hit with birdshot, whitish centers"
    - "been watering with the hose overhead and small round spots are climbing up from the groud"
    - "lower leaves covered in small circles with black pinpoints inside"
    - "Dozens of tiny round spots, grey in the middle with a dark edge."
  Tomato bacterial spot:
    - "Seedlings in the trays have oily brown pinpoints, mostly seen from underneath"
    - "copper barely slowing it, blackish freckles on leaves and stalks"
    - "We tied them while wet and now black specks run right down the row"
    - "small angular dark marks merging along the edges, looks scorched and tatty"
  Tomato late blight:
    - "greasy brown areas on top leaves and the green fruit has hard bronze patchs"
    - "Whole allotment has it after the rain, leaves look scalded and hang down"
    - "Fine on Sunday, by Wednesday half the row had collapsed"
    - "white fuzz under the dark blotches and brown streaks on the stems"
  Tomato mosaic virus:
    - "Spreading along the row in the order we pruned, marbled puckered leaves"
    - "saved my own seed, leafs look like camouflage and fruit ripens blotchy"
    - "Dark green blisters on a paler background, leaflets a bit twisted"
    - "One of the crew smokes. Several plants have mottled, narrow, stringy tops."
  Tomato yellow leaf virus:
    - "half the size of its neighbours, upright with small curly yellowish leaves"
    - "Plant stopped growing, bunched up like a little bush, flowers falling off"
    - "Hot dry spell, lots of small white flies, shoots stunted and crumpled"
    - "top leafs like little spoons, yellow between the veins"
  Tomato leaf mould:
    - "humidity over 90 at night, blurry light green spots in the thick of the canopy"
    - "only the greenhouse ones, older leafs yellow spotted then curl up and wither"
    - "Khaki felt on the undersides, puffs dust when I deleaf"
    - "greyish brown fur under the leaf, top side just has faint yelow circles"
  Tomato spider mite damage:
    - "silky threads on the tips with little dots moving on them"
    - "hot and dry for weeks, leaves look sandblasted and bronze"
    - "Tapped a leaf over white paper and the specks started walking"
    - "Plants next to the greenhouse heater look bleached in thousands of tiny dots"
  Grape black rot:
    - "left last years mummies on the wire and the leafs are spotted"
    - "Warm rain around bloom, now small brown circles on leaves near the cordon"
    - "Round tan spots with a dark border and a ring of black dots inside."
    - "scattered brown spots like cigarette burns, thin dark outline"
  healthy:
    - "Bit of dew on it, otherwise smooth and spotless"
    - "wet spring but the foliage is lovely and glossy"
    - "Good colour, flat leaf, normal size for the time of year."
    - "Deep green right down to the bottom of the plant"
    - "Came through the hot week well, lush and perky"
    - "turned a few over all fine"
negated:
  Apple scab:
    - "Dull olive blotches with soft edges, nothing orange about them."
    - "Not powdery or white, more like soot stains following the veins"
  Apple rust:
    - "Leaves aren't curled or puckered but they're covered in round yellow and red spots"
    - "not velvety at all, just bright yellow spots with dark pinpricks in them"
  Bell pepper leaf spot:
    - "Little water soaked brown spots, no white coating on either side."
    - "no rings in the spots, theyre small and uneven and look wet from below"
  Maize grey leaf spot:
    - "Short tan streaks that don't cross the veins, edges aren't wavy. Very humid month."
    - "nothing rubs off on my finger, flat greyish rectangles between the veins"
  Maize leaf blight:
    - "not little rectangles, these are big ovals that spread over the veins"
    - "Large grey green cigar marks mid leaf, haven't noticed any yellow halo"
  Maize rust:
    - "Raised red brown specks that rub off, no long tan patches."
    - "not flat or rectangular, more like tiny burst blisters on both sides"
  Potato early blight:
    - "Dry ringed spots on the old leaves, no white fuzz underneath."
    - "havent seen beetles or holes, spots have circles inside and leaves are yellowing"
  Potato late blight:
    - "not dry or papery, black wet patches with white down on the underside"
    - "no bright yellow halo, only a pale green border round big dark patches, moving quick"
  Squash powdery mildew:
    - "hasnt rained in weeks, no brown spots, leaves coated in white"
    - "No angular yellow patches or wilting, just floury circles on the older leaves"
  Tomato early blight:
    - "Brown ringed patches on the low leaves, nothing fuzzy on the back."
    - "no black specks or pale centres, dark brown bullseyes and the bottom is yellowing"
  Tomato Septoria leaf spot:
    - "Many small grey centred spots, no target rings."
    - "nothing on the fruit, just tiny round spots with dark rims on the low leaves"
  Tomato bacterial spot:
    - "not big patches, tiny dark ones all over, a few shot holes but havent found flea beetles"
    - "no rings, just greasy black specks and rough bumps on the green fruit"
  Tomato late blight:
    - "not small spots, half the leaf goes dark with white fluff at the edge underneath"
    - "we havent had frost but leaves are dark and limp, patches arent dry or crisp"
  Tomato mosaic virus:
    - "havent seen any whitefly, leaves are marbled and kind of fern like"
    - "no webbing and nobody sprayed weedkiller, new growth is blotchy and narrow"
  Tomato yellow leaf virus:
    - "isnt wilting and not short of water, new growth tiny pale and curling up"
    - "not mottled or stringy, just stunted cupped tops and whiteflies everywhere"
  Tomato leaf mould:
    - "nothing wet or black, pale spots on low leaves with tan fur under, vents havent been open"
    - "Yellow blotches above and olive fuzz below, stems and fruit aren't touched."
  Tomato spider mite damage:
    - "Tiny pale dots and fine webbing, no brown spots or rings."
    - "Haven't seen whitefly. Leaves bronzed and finely speckled in this heat."
  Grape black rot:
    - "Tan circles with dark rims and black specks, no white down underneath."
    - "No powdery coating. Brown spots on the leaves and berries drying up hard."
  healthy:
    - "isnt mottled or wilted, no bugs either, good colour"
    - "No spots, no curling, just green."
    - "Can't find any bumps, specks or holes on it."
vague:
  - "row 12, second post from the gate"
  - "show the agronomist thursday"
  - "Sample 4 of 9"
  - "just checking"
  - "Bed 3, left side going in"
  - "thought id better log it"
  - "new phone, testing the camera"
  - "will come back to this tomorow"
  - "one of the ones we put in this year"
  - "Flagged it with tape."
  - "Photo taken after lunch."
  - "Picked this one at random."
  - "noticed it this morning"
  - "something going on here maybe"
  - "Not quite right somehow."
  - "Ask Maria what she thinks"
  - "is this normal"
  - "not sure about this one"
  - "field B, stop 6"
  - "keep an eye on it"
