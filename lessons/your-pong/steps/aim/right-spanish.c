int bolax=100, bolay=100;
int velx=3, vely=3;
int pala=0;
void tick(void){
bolax=bolax+velx;
bolay=bolay+vely;
if(bolay>=385){vely=-3;}
if(bolay<=15){vely=3;}
if(bolax>660){bolax=320; velx=-3;
}
if(bolax<-20){bolax=320;
}
if(held(UP) && pala>0) pala=pala-10;
if(held(DOWN) && pala<300) pala=pala+10;
if(bolax<35 && bolay>pala && bolay<pala+100){
velx=3;
if(bolay<pala+33) vely=-5;
if(bolay>pala+66) vely=5;
}
}
void draw(void){
background(GREEN);
ring(320,200,30);
color(RED);
circle(bolax,bolay,15);
color(BLUE); rectangle(0,pala,20,100);
}
